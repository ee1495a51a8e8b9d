"""The generator and the deal, written again from docs/formats.md and docs/rules.md with plain lists."""

ROWS = {"classic": [1, 2, 3, 4, 5], "four": [4, 3, 2, 1], "speed": [1] * 5}


def shuffled(cards, seed):
    cards = list(cards)
    for last in range(len(cards) - 1, 0, -1):
        seed = (seed - 0x278DDE6D) % 2**30
        high, low = divmod(seed, 2**15)
        for multiplier in 0x5BD1, 0x6A09, 0x3C6F, 0x510F:
            mixed = (low + 1) * multiplier
            high, low = low, (high ^ mixed ^ (mixed // 2**15)) % 2**15
        other = (high * 2**15 + low) % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards, seed


def first_deal(game, seed):
    pack, seed = shuffled([rank + suit for rank in "A23456789TJQK" for suit in "CDHS"], seed)
    table = {}
    for seat, stock in ("a", pack[:26]), ("b", pack[:25:-1]):
        if game == "classic":
            stock, seed = shuffled(stock, seed)
        row = [[] for _ in ROWS[game]]
        for _ in range(5):
            for pile, full in zip(row, ROWS[game], strict=True):
                if len(pile) < full:
                    pile.append(stock.pop())
        table[seat] = {"row": row, "stock": stock}
        if game == "speed":
            table[seat] = {"row": row, "stock": stock[:-15], "draw": stock[-15:]}
    return table
