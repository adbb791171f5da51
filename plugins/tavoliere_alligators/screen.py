from tavoliere.display import Screen


class AlligatorsScreen(Screen):
    pass
