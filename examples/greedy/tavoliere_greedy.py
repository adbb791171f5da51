from tavoliere import Bot, Decision, Move, hookimpl


class Greedy(Bot):
    name = "greedy"

    def choose(self, decision: Decision) -> Move:
        world = decision.imagine()
        seat = decision.seat

        def score_after(move: Move) -> tuple[int, int]:
            trial = world.copy()
            trial.play(seat, move)
            return trial.score_sheet().scores[seat], decision.pick(range(1000))  # ties by lot

        return max(decision.moves, key=score_after)


@hookimpl
def tavoliere_bots() -> list[type[Bot]]:
    return [Greedy]
