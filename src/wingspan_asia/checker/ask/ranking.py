"""How well an entry fits a question.

SQLite's BM25 picks the candidates. Its score has no scale and can't tell that nothing fits, so each candidate
also gets a fit from 0 to 1.
"""

import math
import sqlite3
from collections import Counter
from collections.abc import Sequence, Set
from itertools import repeat

from wingspan_asia.checker.ask.entries import Entry, Terms
from wingspan_asia.checker.ask.vocabulary import SLIGHT_TERMS, STEM_MARK

CANDIDATES = 120  # BM25 gives next to nothing for common terms, and some questions have no others
COVERAGE_SHARE = 0.55  # of the fit; the rest is the likeness to the closest phrasing
BM25_BONUS = 0.08  # for the candidate that BM25 puts first
UNLISTED_WEIGHT = 0.6  # a word outside the players' vocabulary is rare, but seldom the point
UNKNOWN_WEIGHT = 1.8
LACKING_COST, USUALLY_LACKING = 0.15, 0.5
SLIGHT_WEIGHT = 0.6


class Ranking:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        # A term weighs by how few rules are asked about with it, however many answers each of those has.
        asked = {(term, entry.rule) for entry in entries for terms in entry.phrasings for term in terms}
        counts, rules = Counter(term for term, _ in asked), len({entry.rule for entry in entries})
        known = {term for entry in entries for term in entry.strengths}
        self._weights = {
            term: math.log(1 + rules / (max(counts[term], 1) + 1)) * _factor(term) for term in known
        }
        self._usual: dict[Entry, dict[str, float]] = {}
        self._search = sqlite3.connect(":memory:", check_same_thread=False)
        self._search.execute(
            "CREATE VIRTUAL TABLE entries USING fts5(asked, said, tokenize=\"ascii tokenchars '_'\")"
        )
        self._search.executemany(
            "INSERT INTO entries (rowid, asked, said) VALUES (?, ?, ?)",
            (
                (at, " ".join(term for terms in entry.phrasings for term in terms), " ".join(entry.strengths))
                for at, entry in enumerate(entries)
            ),
        )

    def knows(self, term: str) -> bool:
        return term in self._weights

    def weight(self, terms: Set[str]) -> float:
        return math.fsum(map(self._weights.get, terms, repeat(UNKNOWN_WEIGHT)))

    def best(self, terms: Set[str]) -> list[tuple[float, Entry]]:
        if not (known := sorted(filter(self.knows, terms))):
            return []
        rows = self._search.execute(
            "SELECT rowid, rank FROM entries WHERE entries MATCH ? ORDER BY rank LIMIT ?",
            (" OR ".join(f'"{term}"' for term in known), CANDIDATES),
        ).fetchall()
        found = ((self._entries[at], rank / rows[0][1]) for at, rank in rows)
        return [
            (self.fit(terms, entry) - BM25_BONUS * (1 - share) - self._doubt(terms, entry), entry)
            for entry, share in found
        ]

    def _doubt(self, terms: Set[str], entry: Entry) -> float:
        """What it costs that the question lacks terms which most of the entry's phrasings have."""
        usual = self._usual_terms(entry)
        lacking = math.fsum(usual[term] for term in usual.keys() - terms) / math.fsum(usual.values())
        return LACKING_COST * (lacking - USUALLY_LACKING)

    def _usual_terms(self, entry: Entry) -> dict[str, float]:
        if entry not in self._usual:
            counts = Counter(term for phrasing in entry.phrasings for term in phrasing)
            self._usual[entry] = {term: self.weight({term}) * n**2 for term, n in counts.items()}
        return self._usual[entry]

    def fit(self, terms: Set[str], entry: Terms) -> float:
        """How much of the question the entry covers, and how close its closest phrasing comes."""
        if not terms:
            return 0
        asked = self.weight(terms)
        covered = math.fsum(self.weight({term}) * entry.strengths.get(term, 0) for term in terms) / asked
        likeness = (
            self.weight(shared) / math.sqrt(asked * self.weight(each))
            for each in entry.phrasings
            if (shared := terms & each)
        )
        return COVERAGE_SHARE * covered + (1 - COVERAGE_SHARE) * max(likeness, default=0)


def _factor(term: str) -> float:
    return UNLISTED_WEIGHT if term.startswith(STEM_MARK) else SLIGHT_WEIGHT if term in SLIGHT_TERMS else 1
