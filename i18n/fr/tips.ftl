tip_line = **Conseil :** { $text }
tip_dice = Votre score, { $score }, c’est un d6 plus stat et bonus. Battez les deux d10 ({ $first } et { $second }) pour un coup fort, un seul pour un coup faible ; sinon, c’est l’échec.
tip_weak_hit = Un coup faible est un succès avec un accroc. Votre { $score } bat le { $low } mais { $is_tie ->
    [true] égale le { $high }, et l’égalité perd.
   *[false] pas le { $high }.
}
tip_miss = Un échec amène des ennuis, mais le jeu continue. Votre { $score } ne bat ni { $first } ni { $second }{ $is_tie ->
    [true] , car l’égalité perd.
   *[false] .
}
tip_match = Les deux d10 montrent { $first } : c’est un double. Imaginez une surprise, bonne sur une réussite, mauvaise sur un échec.
tip_danger = Un danger ne coûte rien en soi. Faites-y face, ou dites comment vous l’évitez et avancez.
tip_momentum = L’élan est la chance gagnée par vos succès. S’il est haut, brûlez-le pour sauver un jet.
tip_burning = Brûlé, votre élan remplace votre score de { $score }. Il retombe ensuite, en général à 2 : gardez-le pour un jet qui compte.
tip_burned = Votre élan brûlé a remplacé votre score de { $score }, puis est retombé à sa base. Les bons résultats le feront remonter.
tip_progress = Ici, une marque de progrès vaut { ticks_count }, et 4 font une case. Les cases pleines seront votre score final.
tip_locate = Vous pouvez Localiser votre objectif. Avec { $boxes } cases pleines, cela réussit { $chance } fois sur 100, et un échec peut coûter du progrès.
tip_progress_roll = C’est un jet de progrès. Votre score est le nombre de cases pleines, { $score }, sans dé ni stat. L’élan n’y peut rien.
tip_initiative = L’initiative, c’est avoir le dessus. Il la faut pour Frapper ; sinon, il reste Riposter. Un coup fort la donne, presque tout le reste la fait perdre.
tip_harm_inflicted = Chaque dégât infligé ({ $harm } ici) marque un progrès sur la piste de l’ennemi. Remplissez-la, puis tentez de Mettre fin au combat après un coup fort.
tip_harm_suffered = Les dégâts entament la santé : Subir des dégâts (2) en coûte 2, puis un jet dit si vous tenez. À 0, un échec peut tuer : pensez à Guérir.
tip_stress = Le stress entame votre esprit, et ce jet dit si vous tenez. À 0, un échec peut vous briser : pensez à Monter le camp.
