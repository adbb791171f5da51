from tavoliere.display import Words


class GalaxyWords(Words):
    pass
