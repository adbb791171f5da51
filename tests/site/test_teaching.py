"""The pages that teach: aids, tutorials, questions and the glossary."""

import json
import re
from html import unescape

import pytest
from playwright.sync_api import expect

import tavoliere
from tavoliere.files.scenarios import run_scenario
from tavoliere.plugins.registry import find_game

each_language = pytest.mark.parametrize("language", ["", "it/"])
each_game = pytest.mark.parametrize("game", ["alligators", "galaxy"])

# What a player with only the aid must find beside each rule, in English and in Italian.
FACTS = {
    "alligators": {
        "A2": ("12 cards", "12 carte"),
        "A3": ("characters' cards.*alligators uses none", "e personaggi.*alligatori non se ne"),
        "A4": ("1, 12, 23, 34 and 45.*removed.*centre", "1, 12, 23, 34 e 45.*tolto.*centrale"),
        "A6": ("convoys included.*fewer than 12", "convogli compresi.*meno di 12"),
        "A7": ("exactly", "esattamente"),
        "A8": ("never diagonal.*outer and inner.*opposite", "mai in diag.*esterno e int.*opposta"),
        "A9": ("convoys cannot be crossed", "convogli non si scavalcano"),
        "A10": ("twice.*began.*jump", "due volte.*partenza.*salti"),
        "A11": ("Nobody walks into.*inner ring", "Non ci si entra.*anello interno"),
        "A12": ("any other free neighbour", "altra sua vicina libera"),
        "A13": ("tail.*neighbour of the head", "coda.*vicina alla testa"),
        "A15": ("before your first step.*never leave", "prima del primo passo.*mai indietro"),
        "A16": ("inner ring.*a step.*other end", "interno.*un passo.*altra estremità"),
        "A18": ("3 cards.*colour.*same corner", "3 carte.*colore.*stesso angolo"),
        "A19": ("counter-clockwise.*5, 4, 3, 2, 1", "antiorario.*5, 4, 3, 2, 1"),
        "A20": ("leaps the whole row.*grows.*up to 12", "balza.*tutta la fila.*Cresce.*fino a 12"),
        "A21": ("next turn.*loses its convoy.*cuts", "prossimo turno.*perde il convoglio.*spezza"),
        "A22": ("everybody loses", "perdono tutti"),
        "A23": ("deck empty.*shared", "mazzo vuoto.*insieme"),
        "A24": ("at once", "subito"),
    },
    "galaxy": {
        "G1": ("12 chips", "12 PV"),
        "G2": (
            r"\$1, 3 home .white.*2 in.*faction.*home w",
            r"\$1, 3 .*bianchi.*2 n.*Fazione.*natale",
        ),
        "G3": ("2 tiles.*development.*world", "2.*Sviluppi.*Mondi"),
        "G4": (r"\$10", r"\$10"),
        "G7": ("any one worker.*cannot be moved", "qualsiasi.*non si sposta più"),
        "G8": ("once a round.*cup.*selecting", "una volta.*Coppa.*scelta"),
        "G10": ("everybody.*return to the cup", "per tutti.*tornano nella Coppa"),
        "G11": ("two players.*home die", "In due.*Nativo"),
        "G12": ("must.*citizenry.*no job.*cup", "deve.*Cittadinanza.*Senza compito.*Coppa"),
        "G13": (r"\$2", r"\$2"),
        "G14": ("under.*abandon.*one more for each", "in fondo.*Abbandonare.*una in più"),
        "G16": ("wait on the stack", "aspettano sulla pila"),
        "G17": (
            "waiting dice first.*next tile.*no worker, but only when its phase",
            "prima con quelli in attesa.*successiva.*senza lavoratori, ma solo se si gioca",
        ),
        "G19": ("any colour.*none on grey", "qualsiasi colore.*nessuno sui grigi"),
        "G21": (
            r"cyan\) \$3.*brown\) \$4.*green\) \$5.*yellow\) \$6",
            r"azzurro \$3, marrone \$4, verde \$5, giallo \$6",
        ),
        "G22": ("1 chip.*only then.*Purple", "1 PV.*solo allora.*viola"),
        "G24": (r"must.*\$1 each", r"Devi.*\$1"),
        "G25": (r"\$0, take \$1", r"\$0, prendi \$1"),
        "G26": ("empty, you must", "vuota, devi"),
        "G27": ("12 tiles.*faction is two.*pool", "12 tessere.*vale due.*riserva"),
        "G28": ("printed costs.*bonuses", "costi stampati.*bonus"),
        "G29": ("cup plus credits", "Coppa più Crediti"),
        "G31": ("must keep both", "deve tenerli entrambi"),
    },
    "roadworks": {"A9": ("▲.*6, 7, 8, 24", "▲.*6, 7, 8, 24")},
    "village": {"A20": ("▲.*up to 4", "▲.*fino a 4"), "A22": ("^A22", "^A22")},
    "small-bites": {"A20": ("▲.*tail stays", "▲.*coda resta ferma")},
    "galaxy-published": {
        "G22": ("▲.*colour; [+]1", "▲.*Mondo; [+]1"),
        "G31": ("may keep just one", "uno solo"),
    },
    "crosscurrents": {"A19": ("▲.*But see H4", "▲.*Ma vedi H4"), "H4": ("2 and 4", "2 e 4")},
    "tombola": {"A18": ("turn. Not played: see H6.$", "Non si applica: vedi H6.$")},
}


def article(site, path):
    """A page's own part, without its pop-ups."""
    html = re.search(r"(?s)<article.*</article>", site.read(f"{path}.html"))[0]
    return re.sub(r'(?s)<div class="meaning".*?</div>', "", html)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


@each_language
@pytest.mark.parametrize("game", FACTS)
def test_an_aid_holds_the_facts_that_a_player_needs(site, game, language):
    entries = map(
        words, re.findall(r"(?s)<p>.*?</p>", article(site, f"{language}rules/{game}/aid"))
    )
    by_rule = {
        found[1]: entry for entry in entries if (found := re.match(r"(?:▲ )?([AGH]\d+) ", entry))
    }
    facts = {number: pair[bool(language)] for number, pair in FACTS[game].items()}
    assert {
        number: by_rule[number] for number in facts if not re.search(facts[number], by_rule[number])
    } == {}


@pytest.mark.parametrize("game", ["galaxy-published", "alligators", "roadworks", "beast-master"])
def test_an_aid_prints_on_one_side_at_nine_points_or_more(page, game):
    page.goto(f"it/rules/{game}/aid.html")  # Italian is the longer text, and Letter the shorter
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1
    page.emulate_media(media="print")
    pixels = page.locator("article :visible").evaluate_all(
        "all => all.map(it => parseFloat(getComputedStyle(it).fontSize))"
    )
    assert min(pixels) >= 12


@each_language
@each_game
def test_a_question_has_two_sentences_a_rule_and_an_example(site, game, language):
    _top, *answers = re.split("<h3", article(site, f"{language}rules/{game}/questions"))
    assert len(answers) >= 15
    for answer in answers:
        text = re.search(r"(?s)<p>.*?</p>", answer)[0]
        assert len(re.findall(r"[.!?](?: |$)", words(text))) == 2, words(text)
        cited = set(re.findall(r'rules\.html#(\w+)"', text))
        name = re.search(r'id="example-([\w-]+)"', answer)[1]
        scenario = (find_game(game).rules.folder / f"scenarios/{name}.toml").read_text("utf-8")
        assert cited & set(re.findall(r"\w+", re.search("rules = .*", scenario.lower())[0])), name


@each_language
@each_game
@pytest.mark.parametrize("name", ["learn", "rules", "questions", "glossary", "aid"])
def test_options_commands_and_sources_are_only_in_folded_parts(site, game, language, name):
    html = article(site, f"{language}rules/{game}/{name}")
    shown = re.sub(r"(?s)<details.*?</details>", "", html)
    assert re.findall(r"(?i)<code>|@smart|\bthe summary|riassunto", shown) == []


@each_language
@each_game
def test_examples_name_no_move_or_option_in_notation(site, game, language):
    html = article(site, f"{language}rules/{game}/rules")
    examples = re.findall(r'(?s)<details class="example".*?</details>', html)
    assert len(examples) > 20
    assert re.findall(r"<code>.*?</code>|\w+@\w+", "".join(examples)) == []


@pytest.mark.parametrize(
    ("path", "phrase"),
    [
        ("rules/galaxy/rules", "Select Settle with a home die from Explore."),
        ("it/rules/alligators/rules", "Vai nella casa centrale."),
        ("rules/straight-jumps/index", "A jump landsstraight beyondon any side"),
    ],
)
def test_a_refused_move_and_a_variants_choice_are_in_words(site, path, phrase):
    assert phrase in words(article(site, path))


@pytest.mark.parametrize("game", ["sanctuaries", "swarm", "all-together"])
def test_a_house_rules_examples_have_the_figures_that_it_names(site, game):
    html = article(site, f"rules/{game}/rules")
    assert 'class="example"' in html
    assert 'class="played"' not in html


@pytest.mark.parametrize(
    ("language", "phases"),
    [
        ("", ["Explore", "Develop", "Settle", "Produce", "Ship"]),
        ("it/", ["Esplora", "Sviluppa", "Colonizza", "Produci", "Spedisci"]),
    ],
)
def test_galaxys_tutorial_gives_the_order_of_the_phases_and_keeps_to_it(site, language, phases):
    html = article(site, f"{language}rules/galaxy/learn")
    assert re.search("always happen in this order|sempre in quest'ordine", words(html))
    headings = re.findall(r"<h3[^>]*>(\w+)", html)
    assert [heading for heading in headings if heading in phases] == phases


@each_game
def test_an_aid_has_a_diagram_that_fits_a_phone(page, game):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"it/rules/{game}/aid.html")
    diagram = page.locator(".aid img").first
    assert diagram.evaluate("it => it.naturalWidth") > 0
    assert 220 < diagram.bounding_box()["width"] < 360


@pytest.mark.parametrize(
    ("path", "play", "learn"),
    [("rules/alligators", "Play", "Learn"), ("it/rules/galaxy", "Gioca", "Impara")],
)
def test_a_first_page_on_a_phone_leads_with_a_picture_play_and_learn(page, path, play, learn):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{path}/index.html")
    buttons, command = page.locator("article .md-button"), page.locator("article code").first
    expect(page.locator("article img").first).to_be_in_viewport(ratio=1)
    expect(buttons).to_have_text([play, learn])
    expect(buttons.last).to_be_in_viewport(ratio=1)
    expect(command).to_be_hidden()
    buttons.first.click()  # this site has no playable pages
    expect(command).to_be_in_viewport()
    buttons.last.click()
    expect(page).to_have_url(re.compile(f"{path}/learn.html"))


def test_a_variants_tutorial_teaches_on_the_first_screen_of_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("rules/village/learn.html")
    expect(page.get_by_text("in the streets, and the")).to_be_in_viewport()
    page.get_by_role("link", name="skip to what differs").click()
    expect(page.locator("#changes")).to_be_in_viewport()


@each_language
@each_game
def test_somebody_wins_the_whole_game(site, game, language):
    html = article(site, f"{language}rules/{game}/game")
    frames = json.loads(re.search(r'(?s)application/json">(.*?)</script>', html)[1])["frames"]
    verdict = re.search("<p><strong>(.*?)</strong>", frames[-1]["text"])[1]
    assert re.search(r"Player \d wins|Giocatore \d", verdict)


def test_rules_that_complete_each_other_are_linked_both_ways(site):
    lines = re.findall(
        r'(?s)<h3 id="(\w+)">(.*?)(?=<h[23])', article(site, "rules/alligators/rules")
    )
    partners = {number: re.findall(r'href="#(a\d+)">A', html) for number, html in lines}
    assert "a8" in partners["a11"]
    assert "a11" in partners["a8"]


def test_a_variants_tutorial_has_its_own_figures_and_pictures(site):
    learn = words(article(site, "rules/village/learn"))
    assert re.search("a wheel of 36 cells.*What differs from Alligators.*Draw 7 cards", learn)
    assert "90" not in learn
    assert "follows the rules of" not in learn
    assert 'href="learn.html"' in article(site, "rules/village/index")


def test_a_house_rule_corrects_the_tutorial_where_it_teaches_another_rule(site):
    learn = words(article(site, "rules/tombola/learn"))
    assert re.search(r"for an extra turn \(A18\)\. In Tombola H6 .* no extra turns", learn)
    assert "This example follows the rules of Alligators, not those of Tombola." in learn


@pytest.mark.parametrize(
    ("folder", "left"), [("", 90 - 12 - 2), ("village", 36 - 7 - 2), ("night-watch", 48 - 8 - 1)]
)
def test_the_tutorials_deck_only_loses_the_cards_that_are_drawn(folder, left):
    scenarios = find_game("alligators").rules.folder / "scenarios" / folder
    steps = ("set-up", "first-turn", "second-turn", "alligators")
    matches = [run_scenario(scenarios / f"learn-{step}.toml").match for step in steps]
    # Only the second turn's rescue draws one.
    assert [match.view(0)["deck_size"] for match in matches] == [left, left, left - 1, left - 1]


@each_language
@each_game
def test_every_step_of_the_whole_game_has_a_text(site, game, language):
    html = article(site, f"{language}rules/{game}/game")
    frames = json.loads(re.search(r'(?s)application/json">(.*?)</script>', html)[1])["frames"]
    assert len(frames) > 10
    assert [frame["title"] for frame in frames if not words(frame["text"])] == []


def test_every_bundled_game_has_its_own_tutorial(site):
    missing = [
        game
        for game in tavoliere.games()
        if not (site.folder / f"rules/{game}/learn.html").exists()
    ]
    assert missing == []


def test_a_term_opens_by_keyboard(page):
    page.goto("rules/alligators/rules.html#a13")
    meaning = page.locator(".meaning:visible")
    page.locator("#a13 + p").get_by_role("button", name="convoy").focus()
    assert meaning.count() == 0
    page.keyboard.press("Enter")
    assert "the citizens that it has picked up" in meaning.inner_text()
    page.keyboard.press("Tab")
    assert page.locator(":focus").get_attribute("href") == "rules.html#a12"
    page.keyboard.press("Escape")
    assert meaning.count() == 0


def test_a_terms_meaning_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("it/rules/galaxy/questions.html")
    for term in page.locator(".term button").all()[:6]:
        term.click()
        box = page.locator(".meaning:visible").bounding_box()
        assert 0 <= box["x"] <= 360 - box["width"]
        assert 0 <= box["y"] <= 640 - box["height"]
        page.mouse.click(2, 300)
        assert page.locator(".meaning:visible").count() == 0
