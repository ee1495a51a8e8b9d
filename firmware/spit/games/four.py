"""Four-pile Spit."""

from spit.games.race import RaceDescription


class Description(RaceDescription):
    round_seconds, match_minutes = 70, 4
    lesson_cards = (
        "7H 5H 4S 2C,AD - 9S,8H,KS,6C,4C - - - - - - 9D,8S,9H - "
        "3C,3D,3H,3S,JC,JD,JH,JS,QC,QD,QH,QS,TC,TD,TH,TS",
        "- 8H 9S - - - - - - - - - 7C",
    )
