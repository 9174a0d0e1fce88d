"""Makes packs: with slots, with balanced colours and with duplicates spread.

Published shuffles are checked by dealing them again, so a change to what a seed deals needs a new record version.
"""
