"""조선의주인 (Master of Joseon). It is played by data/joseon/rules.yaml; here is what only its templates need."""

from kitgen.games.extras import Extras
from kitgen.games.joseon.annotate import annotate
from kitgen.games.joseon.checks import checks
from kitgen.games.joseon.examples import EXAMPLES
from kitgen.games.joseon.vocabulary import lacks

EXTRAS = Extras(lacks, annotate, checks, EXAMPLES, "unknown-job")
