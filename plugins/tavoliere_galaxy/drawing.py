from tavoliere.display import Drawing


class GalaxyDrawing(Drawing):
    pass
