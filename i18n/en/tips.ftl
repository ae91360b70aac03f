## Tips. Each explains one idea to someone who has never played, in small type under a roll. Two must fit on a phone
## with the result, so keep each under 150 characters.
## $score is the roll's total. $first and $second are its challenge dice, and $low and $high are the same dice in order.

tip_line = **Tip:** { $text }
tip_dice = Your score, { $score }, is a six-sided die plus stat and bonuses. Beat both ten-sided dice ({ $first } and { $second }) for a strong hit, one for a weak hit, or you miss.
tip_weak_hit = A weak hit is success with a catch. Your { $score } beat the { $low } but { $is_tie ->
    [true] only tied the { $high }, and a tie loses.
   *[false] not the { $high }.
    }
tip_miss = A miss brings trouble, but play goes on. Your { $score } beat neither { $first } nor { $second }{ $is_tie ->
    [true] : a tie loses.
   *[false] .
    }
tip_match = Both ten-sided dice show { $first }, which is a match. Imagine a surprise: a lucky one on a hit, a nasty one on a miss.
tip_danger = A danger costs nothing by itself. Face it, or say how you get past it and cross the next area.
tip_momentum = Momentum is luck saved up from good results. When it is high, burn it to rescue a roll.
tip_burning = Burning uses your momentum as the score in place of your { $score }. It then resets, usually to 2, so save it for a roll that matters.
tip_burned = You burned momentum, so it stood in for your score of { $score } and was then reset. Good results will build it up again.
# $ticks is what one mark of progress is worth on this track.
tip_progress = A mark of progress here adds { $ticks ->
    [one] { $ticks } tick
   *[other] { $ticks } ticks
    }, and 4 fill a box. Full boxes are your score to finish.
# $chance is in percent.
tip_locate = You can now Locate Your Objective. With { $boxes } full boxes it succeeds { $chance } times in 100, and a miss can cost you progress.
tip_progress_roll = This is a progress roll. Your score is the number of full boxes, { $score }, with no die or stat added. Momentum cannot help.
tip_initiative = Initiative is the upper hand. With it you Strike; without it you Clash. A strong hit wins it, and most other results lose it.
tip_harm_inflicted = Each point of harm that you deal ({ $harm } here) marks progress on the foe's track. Fill boxes, then End the Fight after a strong hit.
tip_harm_suffered = Harm comes off your health: Endure Harm (2) costs 2, then rolls to see how you bear it. At 0 a miss can kill you, so Heal or Make Camp.
tip_stress = Stress comes off your spirit, and this roll shows how you bear it. At 0 spirit a miss can break you, so Make Camp to recover.
