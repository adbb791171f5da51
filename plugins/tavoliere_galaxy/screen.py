from tavoliere.display import Screen


class GalaxyScreen(Screen):
    pass
