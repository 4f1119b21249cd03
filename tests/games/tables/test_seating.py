from tests.support.engine import stacked


def seats(player):
    return {member["name"]: member["seat"] for member in player.last["members"]}


def test_a_game_may_reseat_its_players_as_it_starts(parlour, decks):
    decks.append(stacked("2c As Kd"))
    ann, ben, _ = parlour.friends(3, "knock")
    assert seats(ann) == {"Ann": 2, "Ben": 0, "Cem": 1}
    assert [event["seat"] for event in ben.last["events"] if event["kind"] == "cards"] == [0]


def test_friends_choose_their_partners_and_keep_them_for_the_next_game(parlour):
    group = ann, ben, cem = parlour.friends(3, "pishti", seats=4, target=0, start=False)
    assert ann.last["sides"] == [0, 1, 0, 1]
    ben.send("sit", seat=2)
    cem.send("sit", seat=3)
    assert seats(ann) == {"Ann": 0, "Ben": 2, "Cem": 3}
    assert ben.refusal("sit", seat=4) == "illegal"
    ann.send("start")
    assert ben.refusal("sit", seat=1) == "illegal"
    parlour.finish(*group)
    assert seats(ann.again().connect()) == {"Ann": 0, "Ben": 2, "Cem": 3}


def test_a_bot_plays_on_for_a_partner_who_left(parlour):
    ann, ben, cem = parlour.friends(3, "pishti", seats=4, target=0)
    ann.send("leave")
    assert ann.last["view"]["hand"] == []
    parlour.finish(ben, cem)
    assert ben.last["result"]["places"][0] == 4
    assert ben.row.moves.filter(by="bot", move__seat=0).count() == 12


def test_a_group_too_large_for_its_next_game_keeps_the_rest_as_watchers(parlour):
    group = parlour.friends(5, "knock", lives=1)
    parlour.finish(*group)
    assert sorted(seats(group[0].again(game="pishti").connect()).values(), key=str) == [
        *range(4),
        None,
    ]
