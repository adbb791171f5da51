from tavoliere.display import Words


class AlligatorsWords(Words):
    pass
