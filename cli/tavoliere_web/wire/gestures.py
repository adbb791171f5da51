"""One gesture as JSON. What an offer leads on to stays on the server, and is named by its place."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tavoliere.display import Gesture, Offer, Preview, Scene

from .codec import Codec


def write_gesture(gesture: Gesture, scene: Scene, codec: Codec) -> dict[str, Any]:
    """Each preview has only the parts of its scene that differ from this one."""

    def picture(shown: object) -> list[Any] | None:
        if isinstance(shown, partial):  # as `Screen.gesture` wraps a preview
            shown = next(iter(shown.args), None)
        if not isinstance(shown, Preview):
            return None
        changes = {k: it for k, it in shown.scene._asdict().items() if it != getattr(scene, k)}
        return [changes, *shown[1:]]

    offers = [
        [str(it.label), it.moves, bool(it.then), it.spot, it.key, it.note, picture(it.picture)]
        for it in gesture.offers
    ]
    parts = [scene, offers, gesture.question, picture(gesture.picture)]
    return {"kind": "gesture", "gesture": codec.write(parts)}


def read_gesture(data: dict[str, Any], codec: Codec, then: Callable[[int], Gesture]) -> Gesture:
    """`then` fetches the gesture to which the offer at a place leads."""
    scene, offers, question, whole = codec.read(data["gesture"])

    def picture(parts: list[Any] | None) -> Preview | None:
        return Preview(scene._replace(**parts[0]), *parts[1:]) if parts else None

    found = [
        Offer(label, moves, partial(then, at) if leads else None, spot, key, note, picture(shown))
        for at, (label, moves, leads, spot, key, note, shown) in enumerate(offers)
    ]
    return Gesture(found, question, picture(whole))
