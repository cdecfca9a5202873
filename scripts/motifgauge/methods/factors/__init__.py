"""Which known factors explain an experiment, or each of a user's gene sets."""

from motifgauge.methods.factors.ranking import FactorRanking, rank_factors

__all__ = ["FactorRanking", "rank_factors"]
