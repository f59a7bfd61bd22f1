from kitgen.files.workspace import find_source
from kitgen.project.project import open_project
from kitgen.table.session import Session
from tests.support import data_game, kitgen


def session_of(folder, players):
    project = open_project(find_source("mine", folder))
    return Session(project.game, project.rules, [None] * players, 1)


def test_a_whole_trick_stays_in_sight_until_the_next_card(tmp_path):
    kitgen(tmp_path, "new", "mine", "--from", "hearts")
    session, trick = session_of(tmp_path, 4), {}
    for _ in range(4):
        question = session.advance()
        assert session.swept == {}
        move, gesture = next(iter(session.gestures(question).items()))
        trick[gesture.target] = [gesture.card]
        session.choose(move)
    assert session.swept == trick and len(trick) == 4
    session.choose(next(iter(session.advance().moves)))
    assert session.swept == {}


def test_cards_that_were_never_face_up_leave_no_trace(tmp_path):
    rules = (
        "zones: {deck: {cards: cards}, hand: , bid: {per: player, seen_by: owner}, pot: {seen_by: nobody}}\n"
        "setup: [deal 3]\nround:\n- together: [move 1 from hand to my bid]\n- move all bids to pot\n"
        "end: round = 2\nscore: count of my hand\n"
    )
    data_game(tmp_path, rules, "".join(f"- {{name: C{number}}}\n" for number in range(8)))
    session = session_of(tmp_path, 2)
    while question := session.advance():
        session.choose(next(iter(question.moves)))
        assert session.swept == {}
    assert len(session.moves) >= 4
