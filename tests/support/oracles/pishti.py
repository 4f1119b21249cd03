from tests.support.engine import distinct_cards


def conserved(state):
    deal = state.deal
    laid = [claim.card for claim in (*deal.believed, deal.claim) if claim]
    piles = [deal.stock, deal.pile, deal.buried, laid, *deal.hands, *deal.taken]
    distinct_cards([card for pile in piles for card in pile], 52)
    if deal.tally:
        card_points = sum(side.total - side.pishtis - side.most_cards for side in deal.tally)
        assert (card_points, sum(side.cards for side in deal.tally)) == (13, 52)


def visible(state, seat):
    deal = state.deal
    cards = deal.pile + [card for taken in deal.taken for card in taken]
    claims = [claim for claim in (*deal.believed, deal.claim) if claim]
    cards += [claim.card for claim in claims if deal.tally or claim.seat == seat]
    if seat is not None:
        cards += deal.hands[seat] + (deal.buried if seat == deal.buried_taker else [])
    return cards
