## The game's words, as `/rules` explains them. Each has a name, the other words that should find it, separated by
## commas, and a paragraph for someone who has never played. The name and the other words together must fit in 97 characters.

glossary_footer = A word of the game, in the bot's own sentences

glossary_how_to_play = How to play
glossary_how_to_play_also = basics, getting started
glossary_how_to_play_text =
    You play a hero in a harsh land, alone or with friends, and nobody has to run the game. Imagine what your hero does. When it is risky, press a button to make a **move**, and the bot rolls: a **strong hit** is success, a **weak hit** is success with a catch, and a **miss** is trouble.

    In a **site**, each press explores one area and may fill boxes on its track. Face the dangers that you meet. At six boxes or more, try to **Locate Your Objective**, and then **Escape the Depths**.

    `/start` gives you a hero and a site, and explains the rest as you go.

glossary_move = Moves
glossary_move_also = move
glossary_move_text = A move is the rule for one kind of risky moment, such as facing danger or striking a foe. It says what to roll and what each outcome does. Decide what your hero does first, and then pick the move that fits. If nothing is at stake, it simply happens.

glossary_action_die = Action die
glossary_action_die_also = action roll, action score, score, dice, d6
glossary_action_die_text = The action die is the six-sided die that you roll for your hero. Add a stat and any adds to get your score, which is never more than 10. The score is then compared with each of the two challenge dice.

glossary_challenge_dice = Challenge dice
glossary_challenge_dice_also = challenge die, d10, tie
glossary_challenge_dice_text = The challenge dice are two ten-sided dice that stand for everything against you. They are never added together. Your score beats one only by being higher, so a tie loses, and a 10 cannot be beaten.

glossary_strong_hit = Strong hit
glossary_strong_hit_also = success
glossary_strong_hit_text = Your score is higher than both challenge dice, as with 7 against 3 and 5. You do what you set out to do, and the move often gives you something more, such as momentum. In a fight you also take the initiative.

glossary_weak_hit = Weak hit
glossary_weak_hit_also = partial success, hit
glossary_weak_hit_text = Your score is higher than one challenge die but not the other, as with 6 against 2 and 8. You succeed, but with a catch: you get less than you hoped for, or it costs you something. The move says which. In a fight you usually lose the initiative.

glossary_miss = Miss
glossary_miss_also = fail
glossary_miss_text = Your score is higher than neither challenge die, as with 4 against 4 and 9. You fail, or get what you wanted at a heavy cost, and the move usually has you Pay the Price. Play goes on, with a new problem in it.

glossary_match = Match
glossary_match_also = doubles, twist
glossary_match_text = Both challenge dice show the same number. The outcome stands, and something unexpected happens as well: a lucky turn on a hit, or a nasty one on a miss. Make it up, or ask the oracle. Two tens are as bad as it gets.

glossary_stats = Stats
glossary_stats_also = stat, edge, heart, iron, shadow, wits
glossary_stats_text = Five numbers say what your hero is good at, and you add one of them to the action die. **Edge** is speed and aim, **heart** is courage and warmth, **iron** is strength, **shadow** is stealth and lies, and **wits** is knowledge and sharp eyes. A new hero shares out 3, 2, 2, 1 and 1.

glossary_adds = Adds
glossary_adds_also = bonus, modifier
glossary_adds_text = Adds are bonuses to your score on top of the stat, usually +1 from an asset, a bond or an earlier move. The bot applies or offers those that it knows about. For any other, pick `Adjust roll` in the menu under the result.

glossary_momentum = Momentum
glossary_momentum_also = negative momentum
glossary_momentum_text = Momentum is how well things are going for you, from -6 to 10. It starts at 2, rises with good results and falls with setbacks. It is never added to a roll: you save it up, and burn it to rescue a bad one. Below 0 it works against you, so that at -3 an action die of 3 counts as nothing.

glossary_burning = Burning momentum
glossary_burning_also = burn, burning, burn momentum, reset, momentum reset
glossary_burning_text = After an action roll you may use your momentum in place of your score. With momentum 7, a miss against 5 and 6 becomes a strong hit. Momentum then goes back to its reset, which is 2 unless you have a debility. The bot offers a burn whenever it would help. A progress roll cannot be burned.

glossary_progress = Progress
glossary_progress_also = track, progress track, mark progress
glossary_progress_text = A track of ten boxes shows how near you are to finishing a site, a vow, a journey or a fight. Moves mark progress on it, and its rank says how much one mark fills. It never finishes by itself: you choose when to make its progress roll, and more full boxes give better odds.

glossary_ticks = Ticks
glossary_ticks_also = tick, box, boxes
glossary_ticks_text = A tick is a quarter of a box on a progress track, so the ten boxes hold 40. One mark of progress is 12 ticks on a troublesome track, 8 on a dangerous one, 4 on a formidable one, 2 on an extreme one and 1 on an epic one. Only full boxes count when you roll.

glossary_progress_roll = Progress roll
glossary_progress_roll_also = progress move, progress score
glossary_progress_roll_text = This roll settles a track. Your score is its number of full boxes, against the two challenge dice, with no action die, stat or momentum. Six boxes give a hit 75 times in 100, eight boxes 91 times, and ten boxes 99 times.

glossary_rank = Rank
glossary_rank_also = troublesome, dangerous, formidable, extreme, epic
glossary_rank_text = Rank is how hard a site, vow, journey or foe is: troublesome, dangerous, formidable, extreme or epic. A higher rank fills its track more slowly. In that order, a foe deals 1 to 5 harm and a vow is worth 1 to 5 experience. Dangerous suits one evening.

glossary_fight = Fights
glossary_fight_also = fight, combat, foe
glossary_fight_text = Enter the Fray gives a foe a progress track, and settles who has the initiative. You then Strike or Clash, and each point of harm that you deal marks progress. After a strong hit, End the Fight rolls your full boxes to see who wins. Battle settles a whole fight in one roll.

glossary_initiative = Initiative
glossary_initiative_also = upper hand
glossary_initiative_text = Initiative is the upper hand in a fight, and has nothing to do with taking turns. While you have it you press the attack with Strike. Without it you can only react, with Clash or Face Danger. A strong hit wins it, and a weak hit or a miss usually loses it. Each hero has their own.

glossary_harm = Harm
glossary_harm_also = damage
glossary_harm_text = Harm is bodily injury. What you suffer comes off your health, and off momentum once health is 0; you then roll Endure Harm. A foe deals 1 to 5, by its rank. You deal 2 with a deadly weapon and 1 without, and each point marks progress on the foe's track.

glossary_stress = Stress
glossary_stress_also = fear
glossary_stress_text = Stress is what fear, grief and despair do to you. It comes off your spirit, and off momentum once spirit is 0. You then roll Endure Stress to see whether you shake it off, carry on, or lose heart.

glossary_health = Health
glossary_health_also = hit points, hp
glossary_health_text = Health is how much more harm your body can take, from 5 down to 0. Reaching 0 does not kill you, but a missed Endure Harm then leaves you wounded or maimed, or risks your life. Heal, Make Camp and Sojourn restore it, though it cannot rise while you are wounded.

glossary_spirit = Spirit
glossary_spirit_also = morale
glossary_spirit_text = Spirit is your will to go on, from 5 down to 0. Stress lowers it. At 0, a missed Endure Stress leaves you shaken or corrupted, or risks breaking you for good. Make Camp and Sojourn restore it, though it cannot rise while you are shaken.

glossary_supply = Supply
glossary_supply_also = supplies, food
glossary_supply_text = Supply stands for food, torches, arrows and all other gear, from 5 down to 0. The whole party shares one number. At 0 everyone is unprepared, and further losses come off health, spirit or momentum. Resupply and Sojourn restore it.

glossary_debility = Debility
glossary_debility_also = debilities, condition, wounded, shaken, unprepared, encumbered, maimed, corrupted
glossary_debility_text = A debility is a lasting trouble. Each lowers your highest momentum by 1, and your reset by 1, down to 0. Wounded, shaken and unprepared also stop health, spirit and supply from rising. Those three and encumbered can be cleared. Maimed and corrupted are for life, and cursed and tormented last until a quest is done.

glossary_price = The price
glossary_price_also = price, cost
glossary_price_text = When a move tells you to Pay the Price, something goes wrong. Pick the bad thing that follows most plainly from what you were doing, or let the bot roll one. It may cost health, spirit, supply or momentum, or only make the story harder. Keep the worst for when the stakes are high.

glossary_vow = Vow
glossary_vow_also = vows, quest, milestone
glossary_vow_text = A vow is a quest that your hero has sworn on iron, with a rank and a progress track. Each time you overcome a real obstacle on the way, Reach a Milestone marks progress. Fulfill Your Vow is its progress roll, and a hit earns experience.

glossary_bond = Bond
glossary_bond_also = bonds
glossary_bond_text = A bond ties your hero to a person or a community. It adds 1 to moves that involve them, such as Compel, Sojourn and Gather Information. Each bond is also a tick on your bonds track, which you roll when your hero retires.

glossary_asset = Asset
glossary_asset_also = assets, ability, abilities, companion, path, ritual
glossary_asset_text = An asset is a card for something that sets your hero apart: a companion, a way of life, a fighting skill or a ritual. You begin with three. Each has three abilities, of which only the marked ones work. The bot offers an ability when it could apply to your roll.

glossary_experience = Experience
glossary_experience_also = xp
glossary_experience_text = You earn experience by fulfilling vows: from 1 for a troublesome vow to 5 for an epic one, and 1 less on a weak hit. Spend 3 on a new asset, or 2 to mark another ability of one that you have. There are no levels, and stats do not rise.

glossary_oracle = Oracle
glossary_oracle_also = oracles
glossary_oracle_text = The oracle answers what a game master would. `/ask-oracle` answers a yes-or-no question, at the odds that you give. `/oracle` rolls on a table for a name, a place or a few words to spark an idea. Go with the first meaning that fits your story.

glossary_ally = Allies
glossary_ally_also = ally, party, leader
glossary_ally_text = Allies are the heroes of the other players. You share supply and progress tracks, and each keep your own health, spirit and momentum. There are no turns. In a site, one of you leads and rolls for each area, and the others can aid that roll or face what it finds.

glossary_journey = Journey
glossary_journey_also = travel, waypoint
glossary_journey_text = A journey is travel through dangerous or unknown country, with a rank and a progress track. Each hit on Undertake a Journey reaches a waypoint and marks progress, and a weak hit also costs supply. Reach Your Destination is its progress roll.

glossary_site = Site
glossary_site_also = dungeon, area
glossary_site_text = A site is a dangerous place that you enter for a reason, such as a barrow, a mine or a haunted wood. It has a theme, a domain, a rank and a progress track. You explore one area with each roll of Delve the Depths, until you are ready to look for your objective.

glossary_approach = Approach
glossary_approach_also = haste, stealth, observation
glossary_approach_text = Your approach is how you cross an area of a site, and it decides the stat that you roll. **Haste** rolls edge, **Stealth** rolls shadow and **Observation** rolls wits. On a weak hit, haste is the fastest and riskiest, stealth is the safest, and observation finds the most opportunities.

glossary_objective = Objective
glossary_objective_also = goal
glossary_objective_text = Your objective is what you came into the site for. Locate Your Objective is the site's progress roll, which you may make at any time, and is worth trying from six full boxes. On a miss you lose most of your progress, and the site's rank rises if you press on. Afterwards, Escape the Depths gets you out.

glossary_theme = Theme
glossary_theme_also = themes
glossary_theme_text = A theme is what has happened to a site, or what holds sway there: it may be ancient, haunted or infested, for example. Together with the domain, it gives the features that you see in each area and the dangers that you meet.

glossary_domain = Domain
glossary_domain_also = domains
glossary_domain_text = A domain is the kind of place that a site is, such as a cavern, a mine or a ruin. It gives most of the features that you see as you explore, and some of the dangers. The theme gives the rest, so one domain makes many different sites.

glossary_denizen = Denizen
glossary_denizen_also = denizens, monster
glossary_denizen_text = A denizen is someone or something that lives in a site. Each site has a list of them, from common to unforeseen, and the bot rolls on it when you meet one. If that place is blank, you say who it is. You may fight a denizen, slip past it or talk to it.

glossary_danger = Danger
glossary_danger_also = dangers
glossary_danger_text = A danger is trouble that a site puts in your way, after a miss and after some weak hits. It is only a prompt, and costs nothing by itself. Imagine what it is and what your hero does about it, and then make the move that fits. That is most often Face Danger.

glossary_opportunity = Opportunity
glossary_opportunity_also = opportunities
glossary_opportunity_text = An opportunity is a piece of luck in a site, such as a clue, a safe place or something useful. You find one on a strong hit and on some weak hits. Either take momentum from it, or act on it now for +1 on the move that you make.

glossary_threat = Threat
glossary_threat_also = threats, menace
glossary_threat_text = A threat is an enemy or a disaster that works against one of your vows. It has a menace track, which fills when you give it time or ground. If that track fills before you fulfill the vow, the vow is lost. This rule is optional: `/settings` turns it on.

glossary_failure_track = Failure track
glossary_failure_track_also = failure
glossary_failure_track_text = Each miss marks one tick on your failure track, or two on a progress roll. From six full boxes you may Learn From Your Failures, which empties the track and earns experience. This rule is optional: `/settings` turns it on.

glossary_rarity = Rarity
glossary_rarity_also = rarities
glossary_rarity_text = A rarity is a rare object, bought with experience, that strengthens one of your assets. When you use it in a roll, a 6 on the action die is always a strong hit, a 5 gives extra momentum on a hit, and a 1 on a miss turns it against you.
