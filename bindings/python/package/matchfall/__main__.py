"""`python -m matchfall` is the `matchfall` command."""

from _matchfall import main

raise SystemExit(main())
