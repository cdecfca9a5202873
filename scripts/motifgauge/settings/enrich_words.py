from dataclasses import dataclass

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class WordRule(Settings):
    word_length: int = setting(7, "Bases in a word.", low=4, high=10)
    word_p: float = setting(1e-4, "A word's p-value must be below this.", low=0, high=1)
    best_words: int = setting(2, "Words to keep for each set.", low=1, high=10_000)
    min_presence: float = setting(
        0.5, "A word must be in more than this share of a set's promoters.", low=0, high=1
    )
    relaxed: bool = setting(False, "The paper's relaxed search: at least 40 words a set, no presence rule.")

    @property
    def words_kept(self) -> int:
        return max(self.best_words, 40) if self.relaxed else self.best_words

    @property
    def share_needed(self) -> float:
        return 0 if self.relaxed else self.min_presence
