"""A turn on the full screen: the reveal, hints, digits, settings and a shared keyboard."""

from fullscreen.driving import piloted, session_at, sitting

WORKERS = {"workers": {"explore": ["home", "home"], "ship": ["rare"]}}


def galaxy(phase, player, players=("Anna", "@random")):
    position = {"phase": phase, "players": [player, *[WORKERS] * (len(players) - 1)]}
    return session_at("galaxy", [*players], position=position, seed=1)


def town(**anna):
    position = {"citizens": [70], "alligators": [[1]], "players": [anna, {"column": [77]}]}
    return session_at("alligators", ["Anna", "Ugo"], position=position, dice=[2, 1])


@piloted
async def test_the_reveal_stays_through_its_round_and_one_digit_makes_a_move():
    async with sitting(galaxy("assign", WORKERS, ["Anna", *["@smart"] * 3])) as person:
        await person.press("1", "enter", "down")
        reveal = person.screen.headlines.text.splitlines()[0]
        assert reveal.startswith("Selected: Explore (Anna") and reveal.count("@smart") == 3
        assert reveal in person.sees
        await person.press("2")
        assert person.match.view()["players"][0]["credits"] == 3
        assert "Anna gains $2" in " ".join(person.screen.leading())
        assert "Selected: Explore" in " ".join(person.screen.leading())


@piloted
async def test_neither_a_hint_nor_a_click_on_blank_space_changes_a_draft():
    async with sitting(galaxy("assign", WORKERS)) as person:
        await person.press("5")
        picture = person.screen.picture
        below = picture.content_region.offset + picture.spots["column produce"].offset + (1, 1)
        await person.pilot.click(offset=below)
        await person.press("h")
        assert person.menu[0].startswith("Hint") and person.menu[1].startswith("Confirm: Ship")
        await person.press("down", "enter")
        assert "select ship rare@ship" in [it.value for it in person.match.history]


@piloted
async def test_recall_can_be_turned_off_and_on_again():
    player = {"cup": ["home"], "worlds": ["gem-world"], "settlers": ["home"]}
    session = galaxy("manage", player)
    async with sitting(session) as person:
        await person.click_line("Stop asking")
        assert (session.seat(0).muted, person.match.round) == ({"recall"}, 2)
        await person.press("o", "down", "enter", "escape")
        assert not session.seat(0).muted


@piloted
async def test_the_aids_can_be_turned_off():
    async with sitting(town(column=[13])) as person:
        assert "11!" in person.sees
        await person.press("o", "enter", "escape", "h")
        assert "11!" not in person.sees
        assert "aids are off" in " ".join(it.message for it in person.app._notifications)


@piloted
async def test_a_peek_keeps_a_half_made_walk_and_q_leaves_at_the_curtain():
    async with sitting(town(column=[13], hand=[41])) as person:
        await person.press("8", "enter")
        assert "Hand" not in person.sees
        await person.press("p")
        assert "Hand" in person.sees and "A8" in person.sees
        await person.press("enter", "enter")
        assert "Pass the keyboard to Ugo" in person.sees
        await person.pilot.press("q")
        await person.pilot.pause()
        assert person.app.return_code == 0


@piloted
async def test_a_live_game_is_looked_back_at_and_a_seat_is_left_to_a_bot():
    async with sitting(galaxy("assign", WORKERS, ["Anna", "@smart"])) as person:
        await person.press("v")
        assert "Replay: move 0 of 0" in person.sees
        await person.press("q", "b")
        await person.click_line("Leave my seat to a bot")
        assert "A bot is playing your seat." in person.sees
        await person.press("b")
        assert person.screen.frame.is_asked
