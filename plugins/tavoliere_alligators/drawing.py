from tavoliere.display import Drawing


class AlligatorsDrawing(Drawing):
    pass
