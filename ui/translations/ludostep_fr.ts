<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>ClientMenus</name>
    <message>
        <source>&amp;Game</source>
        <translation>Part&amp;ie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>Replays (*.replay);;All files (*)</source>
        <translation>Replays (*.replay);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Home screen</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>&amp;Open a saved game…</source>
        <translation>&amp;Ouvrir une partie enregistrée…</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>Ouvrir une partie enregistrée</translation>
    </message>
    <message>
        <source>&amp;Watch a replay…</source>
        <translation>&amp;Regarder un replay…</translation>
    </message>
    <message>
        <source>Watch a replay</source>
        <translation>Regarder un replay</translation>
    </message>
    <message>
        <source>Open an &amp;assignment…</source>
        <translation>Ouvrir un de&amp;voir…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Mes parties</translation>
    </message>
    <message>
        <source>&amp;Profiles</source>
        <translation>Pro&amp;fils</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>&amp;Discussion</translation>
    </message>
    <message>
        <source>&amp;Skip to the latest position</source>
        <translation>Aller à la dernière &amp;position</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>A&amp;bandonner…</translation>
    </message>
    <message>
        <source>&amp;Desync drill</source>
        <translation>&amp;Essai de désynchronisation</translation>
    </message>
    <message>
        <source>After the next step, one field of this machine&apos;s game will be changed on purpose.</source>
        <translation>Après la prochaine étape, un champ de la partie sera modifié exprès sur cette machine.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Take back a move</source>
        <translation>A&amp;nnuler un coup</translation>
    </message>
    <message>
        <source>Pa&amp;use the clock</source>
        <translation>&amp;Suspendre le temps</translation>
    </message>
    <message>
        <source>&amp;Look back</source>
        <translation>Position précéden&amp;te</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>Seconds until the start</source>
        <translation>Secondes avant le départ</translation>
    </message>
</context>
<context>
    <name>DesyncTable</name>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>%1 (slipped)</source>
        <translation>%1 (a dévié)</translation>
    </message>
    <message>
        <source>Fields that differ</source>
        <translation>Champs qui diffèrent</translation>
    </message>
    <message>
        <source>Hash of the whole state</source>
        <translation>Empreinte de tout l’état</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Desync at step %1</source>
        <translation>Désynchronisation à l’étape %1</translation>
    </message>
    <message>
        <source>The machine of %1 computed another position. It replayed the agreed log, and now agrees.</source>
        <translation>La machine de %1 a calculé une autre position. Elle a rejoué le journal commun, et concorde à présent.</translation>
    </message>
    <message>
        <source>The machine of %1 computed another position. It replayed the agreed log, and still differs.</source>
        <translation>La machine de %1 a calculé une autre position. Elle a rejoué le journal commun, et diffère toujours.</translation>
    </message>
    <message>
        <source>Orders of that step: %1</source>
        <translation>Ordres de cette étape&#xa0;: %1</translation>
    </message>
    <message>
        <source>Other fields that differ: %1</source>
        <translation>Autres champs qui diffèrent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Desync report</source>
        <translation>Rapport de désynchronisation</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>DifferencesPanel</name>
    <message>
        <source>Whole report</source>
        <translation>Rapport complet</translation>
    </message>
    <message>
        <source>Fields that differ</source>
        <translation>Champs qui diffèrent</translation>
    </message>
    <message>
        <source>The two replays are the same at every step.</source>
        <translation>Les deux replays sont identiques à chaque étape.</translation>
    </message>
    <message>
        <source>Fields that differ at step %1: %2</source>
        <translation>Champs qui diffèrent à l’étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Fields that differ in this view at step %1: %2</source>
        <translation>Champs qui diffèrent dans cette vue à l’étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The machines agreed at this step. Desyncs in the match: %1</source>
        <translation>Les machines concordaient à cette étape. Désynchronisations de la partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (slipped)</source>
        <translation>%1 (a dévié)</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>Aller à l’étape %1</translation>
    </message>
    <message>
        <source>Not listed: %1</source>
        <translation>Non affichés&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Galax</name>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Factories</source>
        <translation>Usines</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>How to play %1</source>
        <translation>Comment jouer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>KnownBadge</name>
    <message>
        <source>New to you</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>With %1&apos;s key</source>
        <translation>Avec la clé de %1</translation>
    </message>
    <message>
        <source>⚠ Another key</source>
        <translation>⚠ Autre clé</translation>
    </message>
    <message>
        <source>★ Known</source>
        <translation>★ Connu</translation>
    </message>
    <message>
        <source>Key: %1…</source>
        <translation>Clé&#xa0;: %1…</translation>
    </message>
    <message>
        <source>This is not the key that you know for %1: it starts with %2. It may be someone else.</source>
        <translation>Ce n’est pas la clé que vous connaissez pour %1&#xa0;: elle commence par %2. C’est peut-être quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>Trust this key too</source>
        <translation>Accepter aussi cette clé</translation>
    </message>
</context>
<context>
    <name>LevelBox</name>
    <message>
        <source>Level of the bots</source>
        <translation>Niveau des robots</translation>
    </message>
</context>
<context>
    <name>MapPicker</name>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Up to %1 players</source>
        <translation>Jusqu’à %1 joueurs</translation>
    </message>
</context>
<context>
    <name>MatchDetails</name>
    <message>
        <source>Hidden in this view</source>
        <translation>Masqué dans cette vue</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouée le</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Rules version</source>
        <translation>Version des règles</translation>
    </message>
    <message>
        <source>Seed (chosen)</source>
        <translation>Graine (choisie)</translation>
    </message>
    <message>
        <source>Seed (random)</source>
        <translation>Graine (au hasard)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>rang %1</translation>
    </message>
    <message>
        <source>fault: %1</source>
        <translation>faute&#xa0;: %1</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Machines</translation>
    </message>
    <message>
        <source>Sealed up to step %1</source>
        <translation>Scellé jusqu’à l’étape %1</translation>
    </message>
    <message>
        <source>No seal that holds</source>
        <translation>Aucun sceau valide</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Clé %1</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>Égalité&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>Aucun vainqueur</translation>
    </message>
    <message>
        <source>Match details</source>
        <translation>Détails de la partie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fair-play</translation>
    </message>
</context>
<context>
    <name>MatchRequest</name>
    <message>
        <source>Bot</source>
        <translation>Robot</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>OrdersPanel</name>
    <message>
        <source>Given when time ran out.</source>
        <translation>Donné d’office, le temps écoulé.</translation>
    </message>
    <message>
        <source>Given by a stand-in.</source>
        <translation>Donné par un remplaçant.</translation>
    </message>
    <message>
        <source>Nothing was given in this tick.</source>
        <translation>Aucun ordre pendant ce battement.</translation>
    </message>
    <message>
        <source>Copied from the match that this one branches from.</source>
        <translation>Copié de la partie dont celle-ci est une variante.</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Referee: %1</source>
        <translation>Arbitre&#xa0;: %1</translation>
    </message>
    <message>
        <source>More lines in %1: %2</source>
        <translation>Autres lignes dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Orders and logs of this step</source>
        <translation>Ordres et journaux de cette étape</translation>
    </message>
    <message>
        <source>Step %1 took %2 ms.</source>
        <translation>L’étape %1 a pris %2 ms.</translation>
    </message>
    <message>
        <source>Go to a step to see its orders, what was refused, and what programs logged.</source>
        <translation>Allez à une étape pour voir ses ordres, ses refus et les journaux des programmes.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Other seats&apos; orders and logs are hidden in this view.</source>
        <translation>Les ordres et journaux des autres places sont masqués dans cette vue.</translation>
    </message>
    <message>
        <source>Given by another player than the one who started in this seat.</source>
        <translation>Donné par un autre joueur que celui qui occupait cette place au départ.</translation>
    </message>
    <message>
        <source>Played in place of an order that was locked in but not allowed.</source>
        <translation>Joué à la place d’un ordre verrouillé qui n’était pas permis.</translation>
    </message>
</context>
<context>
    <name>PageExport</name>
    <message>
        <source>Writing the web page…</source>
        <translation>Écriture de la page web…</translation>
    </message>
    <message>
        <source>The page is %1. Send that one file: it opens in any browser.</source>
        <translation>La page est %1. Envoyez ce seul fichier&#xa0;: il s’ouvre dans tout navigateur.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>L’ouvrir</translation>
    </message>
    <message>
        <source>The web page could not be written: %1</source>
        <translation>La page web n’a pas pu être écrite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Share as a web page</source>
        <translation>Partager en page web</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>Not finished</source>
        <translation>Partie inachevée</translation>
    </message>
    <message>
        <source>To watch this match, open the file in an up-to-date web browser, with JavaScript turned on.</source>
        <translation>Pour regarder cette partie, ouvrez le fichier dans un navigateur web à jour, avec JavaScript activé.</translation>
    </message>
    <message>
        <source>as seen by %1</source>
        <translation>vue par %1</translation>
    </message>
    <message>
        <source>as seen by a spectator</source>
        <translation>vue par un spectateur</translation>
    </message>
    <message>
        <source>This match is too long for one page, so the board shows one step in %1.</source>
        <translation>Cette partie est trop longue pour une seule page&#xa0;: le plateau ne montre qu’une étape sur %1.</translation>
    </message>
    <message>
        <source>The list has only the moves of those steps.</source>
        <translation>La liste ne contient que les coups de ces étapes.</translation>
    </message>
    <message>
        <source>The replay is too large to be included.</source>
        <translation>Le replay est trop gros pour être inclus.</translation>
    </message>
    <message>
        <source>Verdict when this page was made: %1</source>
        <translation>Verdict à la création de cette page&#xa0;: %1</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Step %1 of %2, with the board of step %3</source>
        <translation>Étape %1 sur %2, avec le plateau de l’étape %3</translation>
    </message>
    <message>
        <source>Link to this step</source>
        <translation>Lien vers cette étape</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>Lien copié</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Enregistrer le replay</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Space plays or pauses. Left and Right move by one step, by ten with Shift, or to the nearest mark with Ctrl. Home and End go to the ends, and − and + change the speed.</source>
        <translation>Espace lance ou arrête la lecture. Gauche et Droite déplacent d’une étape, de dix avec Maj, ou jusqu’au repère voisin avec Ctrl. Début et Fin vont aux extrémités, − et + changent la vitesse.</translation>
    </message>
</context>
<context>
    <name>RecentMenu</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>&amp;Sounds</source>
        <translation>&amp;Sons</translation>
    </message>
</context>
<context>
    <name>StatePanel</name>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (nouveau)</translation>
    </message>
    <message>
        <source>lost %1</source>
        <translation>perd %1</translation>
    </message>
    <message>
        <source>gained %1</source>
        <translation>gagne %1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Only what this view shows. Choose Everything for the whole state.</source>
        <translation>Seulement ce que montre cette vue. Choisissez Tout pour l’état complet.</translation>
    </message>
    <message>
        <source>Only what this step changed</source>
        <translation>Seulement ce qui a changé</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Hash %1</source>
        <translation>Empreinte %1</translation>
    </message>
    <message>
        <source>Only what this view shows, until the match is finished.</source>
        <translation>Seulement ce que montre cette vue, jusqu’à la fin de la partie.</translation>
    </message>
</context>
<context>
    <name>StatusText</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The game is lost</source>
        <translation>La partie est perdue</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 gagnent</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Partie arrêtée</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Finding the others…</source>
        <translation>Recherche des autres…</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Temps réel</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 doit jouer</translation>
    </message>
    <message>
        <source>Waiting for %1 players</source>
        <translation>On attend %1 joueurs</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>On attend %1</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (vous)</translation>
    </message>
    <message>
        <source>program failed</source>
        <translation>programme en échec</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>a abandonné</translation>
    </message>
    <message>
        <source>bot stands in</source>
        <translation>un robot remplace</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>à l’écart</translation>
    </message>
    <message>
        <source>away</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>not answering</source>
        <translation>ne répond pas</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>doit jouer</translation>
    </message>
    <message>
        <source>to play, %1</source>
        <translation>doit jouer, %1</translation>
    </message>
    <message>
        <source>✓ In sync · step %1 · %2</source>
        <translation>✓ Synchro · étape %1 · %2</translation>
    </message>
    <message>
        <source>Unconfirmed · step %1 · %2</source>
        <translation>À confirmer · étape %1 · %2</translation>
    </message>
    <message>
        <source>Away: %1. The seat waits for them.</source>
        <translation>Absence&#xa0;: %1. La place reste réservée.</translation>
    </message>
    <message>
        <source>%1 is away. In %2, a bot stands in until they are back.</source>
        <translation>%1 n’est plus là. Dans %2, un robot jouera jusqu’à son retour.</translation>
    </message>
    <message>
        <source>%1 are away. In %2, a bot stands in until they are back.</source>
        <translation>%1 ne sont plus là. Dans %2, un robot jouera jusqu’à leur retour.</translation>
    </message>
    <message>
        <source>Paused: too few machines answer. The game goes on by itself when they do.</source>
        <translation>En pause&#xa0;: trop peu de machines répondent. La partie reprendra d’elle-même à leur retour.</translation>
    </message>
    <message>
        <source>Paused: no answer from %1. The game goes on by itself when they are back.</source>
        <translation>En pause&#xa0;: pas de réponse de %1. La partie reprendra d’elle-même dès que possible.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Your side wins!</source>
        <translation>Votre camp gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>Égalité&#xa0;: %1</translation>
    </message>
    <message>
        <source>cheated</source>
        <translation>a triché</translation>
    </message>
    <message>
        <source>Now face up: every computer knows every hand.</source>
        <translation>Désormais face visible&#xa0;: chaque ordinateur connaît toutes les mains.</translation>
    </message>
    <message>
        <source>Clock paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Move to start</source>
        <translation>Bougez pour commencer</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>The series is over</source>
        <translation>La série est terminée</translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>Partie %1 sur %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
    <message>
        <source>The next match needs a player for each empty seat.</source>
        <translation>Il faut un joueur à chaque place libre pour rejouer.</translation>
    </message>
    <message>
        <source>Ready for the next match: %1.</source>
        <translation>D’accord pour la partie suivante&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 propose une revanche.</translation>
    </message>
    <message>
        <source>%1 want a rematch.</source>
        <translation>%1 proposent une revanche.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>On attend %1.</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>%1 (key %2)</source>
        <translation>%1 (clé %2)</translation>
    </message>
    <message>
        <source>Ahead in %1 of %2</source>
        <translation>Devant&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Victoires&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 tied</source>
        <translation>égalités&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TrustBanner</name>
    <message>
        <source>It plays to step %1.</source>
        <translation>Il se lit jusqu’à l’étape %1.</translation>
    </message>
    <message>
        <source>Sealed up to step %1 by %2.</source>
        <translation>Scellé jusqu’à l’étape %1 par %2.</translation>
    </message>
    <message>
        <source>Not sealed by %1.</source>
        <translation>Non scellé par %1.</translation>
    </message>
    <message>
        <source>It branches from %1 at step %2.</source>
        <translation>C’est une variante de %1, à partir de l’étape %2.</translation>
    </message>
    <message>
        <source>It was carried on without a majority.</source>
        <translation>La partie a continué sans majorité.</translation>
    </message>
    <message>
        <source>B: %1</source>
        <translation>B&#xa0;: %1</translation>
    </message>
    <message>
        <source>A: %1</source>
        <translation>A&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is face down: the others&apos; secrets stay hidden until it ends.</source>
        <translation>Elle est face cachée&#xa0;: les secrets des autres le restent jusqu’à la fin.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>You can watch the start while the rest of the file is read.</source>
        <translation>Vous pouvez regarder le début pendant la lecture du reste du fichier.</translation>
    </message>
</context>
<context>
    <name>ViewerMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Replay</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>Next point of &amp;view</source>
        <translation>Point de &amp;vue suivant</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>C&amp;ourbes</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>&amp;Rules of this game</source>
        <translation>&amp;Règles de ce jeu</translation>
    </message>
    <message>
        <source>&amp;Open a replay…</source>
        <translation>&amp;Ouvrir un replay…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Back to the &amp;library</source>
        <translation>Retour à la &amp;bibliothèque</translation>
    </message>
    <message>
        <source>Read the folder &amp;again</source>
        <translation>Re&amp;lire le dossier</translation>
    </message>
    <message>
        <source>Export this &amp;position…</source>
        <translation>Exporter cette &amp;position…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>Export the &amp;moves…</source>
        <translation>Exporter les &amp;coups…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Play on from here…</source>
        <translation>&amp;Jouer à partir d’ici…</translation>
    </message>
    <message>
        <source>&amp;Compare with…</source>
        <translation>&amp;Comparer avec…</translation>
    </message>
    <message>
        <source>Pin a &amp;note to this step</source>
        <translation>Épingler une &amp;note à cette étape</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>C&amp;hercher</translation>
    </message>
    <message>
        <source>Match &amp;details</source>
        <translation>&amp;Détails de la partie</translation>
    </message>
    <message>
        <source>Replays and desync reports (*.replay *.desync-*.txt)</source>
        <translation>Replays et rapports de désynchronisation (*.replay *.desync-*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Ouvrir un replay</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exporté vers %1</translation>
    </message>
    <message>
        <source>The game is over here. Go back a step or more to play on.</source>
        <translation>Ici, la partie est terminée. Reculez d’au moins une étape pour jouer.</translation>
    </message>
    <message>
        <source>&amp;Share as a web page…</source>
        <translation>Partager en page &amp;web…</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyser</translation>
    </message>
</context>
<context>
    <name>ViewerWindow</name>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>bots</name>
    <message>
        <source>random</source>
        <translation>aléatoire</translation>
    </message>
    <message>
        <source>best</source>
        <translation>le meilleur</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>plus petite carte</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1 must be a table</source>
        <translation>%1 doit être une table</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>il manque la clé «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; did you mean &quot;%2&quot;? The keys here are %3</source>
        <translation>clé «&#xa0;%1&#xa0;» inconnue&#xa0;; vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;? Les clés admises ici sont %3</translation>
    </message>
    <message>
        <source>%1 must be a list: write [[%1]], with two brackets</source>
        <translation>%1 doit être une liste&#xa0;: écrivez [[%1]], avec deux crochets</translation>
    </message>
    <message>
        <source>%1 must be a list, in square brackets</source>
        <translation>%1 doit être une liste, entre crochets</translation>
    </message>
    <message>
        <source>%1 must be text, in quotes</source>
        <translation>%1 doit être un texte, entre guillemets</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; did you mean &quot;%3&quot;? It is one of %4</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;»&#xa0;; vouliez-vous dire «&#xa0;%3&#xa0;»&#xa0;? Les valeurs admises sont %4</translation>
    </message>
    <message>
        <source>%1 takes whole numbers from %2 to %3</source>
        <translation>%1 prend des nombres entiers de %2 à %3</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, without quotes</source>
        <translation>%1 doit être un nombre de %2 à %3, sans guillemets</translation>
    </message>
    <message>
        <source>%1: line %2: this is not TOML in UTF-8: %3</source>
        <translation>%1&#xa0;: ligne %2&#xa0;: ce n’est pas du TOML en UTF-8&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: line %2: %3</source>
        <translation>%1&#xa0;: ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>this measure needs at_least or at_most</source>
        <translation>cette mesure demande at_least ou at_most</translation>
    </message>
    <message>
        <source>at_least is above at_most, so nobody could meet this criterion</source>
        <translation>at_least dépasse at_most&#xa0;: personne ne pourrait remplir ce critère</translation>
    </message>
    <message>
        <source>opponents must fill every seat but the student&apos;s: %1</source>
        <translation>les adversaires doivent occuper toutes les places sauf celle de l’élève&#xa0;: %1</translation>
    </message>
    <message>
        <source>there must be 1 to %1 criteria, and some points to earn</source>
        <translation>il faut de 1 à %1 critères, et des points à gagner</translation>
    </message>
    <message>
        <source>host_key must be the 64 hex digits that `ludostep profile show` prints</source>
        <translation>host_key doit reprendre les 64 chiffres hexadécimaux qu’affiche `ludostep profile show`</translation>
    </message>
    <message>
        <source>%1 has starting places for %2 at most, and the match has %3 players</source>
        <translation>%1 n’a de places de départ que pour %2, et la partie compte %3 joueurs</translation>
    </message>
    <message>
        <source>%1 has no maps</source>
        <translation>%1 n’a pas de cartes</translation>
    </message>
    <message>
        <source>%1 is saved as UTF-16: save it as UTF-8</source>
        <translation>%1 est enregistré en UTF-16&#xa0;: enregistrez-le en UTF-8</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is neither a file nor one of the maps of %2: %3</source>
        <translation>%1 n’est ni un fichier ni une carte du jeu %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: the number after # must be from 1 to %2</source>
        <translation>%1&#xa0;: le nombre après # doit aller de 1 à %2</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>le JSON est imbriqué sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>ce JSON n’est pas valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>this must be a JSON object, in braces</source>
        <translation>il faut un objet JSON, entre accolades</translation>
    </message>
    <message>
        <source>%1 is %2: it must be an object, in braces</source>
        <translation>%1 vaut %2&#xa0;: il faut un objet, entre accolades</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>%1 is %2: it must be a list, in square brackets</source>
        <translation>%1 vaut %2&#xa0;: il faut une liste, entre crochets</translation>
    </message>
    <message>
        <source>%1 has %2 items: the limit is %3</source>
        <translation>%1 a %2 éléments&#xa0;: la limite est de %3</translation>
    </message>
    <message>
        <source>more keys are ignored, from %1 on</source>
        <translation>d’autres clés sont ignorées, à partir de %1</translation>
    </message>
    <message>
        <source>%1 is ignored: the keys read there are %2</source>
        <translation>la clé %1 est ignorée&#xa0;: les clés lues à cet endroit sont %2</translation>
    </message>
    <message>
        <source>%1 is %2: it must be a number, such as 12.5</source>
        <translation>%1 vaut %2&#xa0;: il faut un nombre, comme 12.5</translation>
    </message>
    <message>
        <source>%1 is %2, which is far too large</source>
        <translation>%1 vaut %2, ce qui est bien trop grand</translation>
    </message>
    <message>
        <source>%1 is %2: it must be a whole number</source>
        <translation>%1 vaut %2&#xa0;: il faut un nombre entier</translation>
    </message>
    <message>
        <source>%1 is %2: it must be from %3 to %4</source>
        <translation>%1 vaut %2&#xa0;: il faut une valeur de %3 à %4</translation>
    </message>
    <message>
        <source>%1 is %2: it must be text, in quotes</source>
        <translation>%1 vaut %2&#xa0;: il faut un texte, entre guillemets</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;: it must be one of %3</source>
        <translation>%1 vaut «&#xa0;%2&#xa0;»&#xa0;: les valeurs admises sont %3</translation>
    </message>
    <message>
        <source>%1 is %2: it must be a number of radians</source>
        <translation>%1 vaut %2&#xa0;: il faut un nombre de radians</translation>
    </message>
    <message>
        <source>%1 is %2: it must be spelt %3</source>
        <translation>%1 vaut %2&#xa0;: il faut l’écrire %3</translation>
    </message>
    <message>
        <source>the reply must be a JSON array of actions, such as [] for none</source>
        <translation>la réponse doit être un tableau JSON d’actions, ou [] s’il n’y en a aucune</translation>
    </message>
    <message>
        <source>the reply has %1 actions: the limit is %2</source>
        <translation>la réponse compte %1 actions&#xa0;: la limite est de %2</translation>
    </message>
    <message>
        <source>the reply is longer than %1 bytes</source>
        <translation>la réponse dépasse %1 octets</translation>
    </message>
    <message>
        <source>maximumCrewSize is ignored: each ship has the minimum crew, %1</source>
        <translation>maximumCrewSize est ignoré&#xa0;: chaque navire a l’équipage minimal, soit %1</translation>
    </message>
    <message>
        <source>only the first %1 of startingPositions are used</source>
        <translation>seules les %1 premières positions de startingPositions servent</translation>
    </message>
    <message>
        <source>%1[%2].shape has a size that is 0 or missing</source>
        <translation>%1[%2].shape a une taille nulle ou absente</translation>
    </message>
    <message>
        <source>startingPositions[%1] is on the reef seaEntities[%2], so its ship may be stuck</source>
        <translation>startingPositions[%1] est sur le récif seaEntities[%2]&#xa0;: son navire risque de rester bloqué</translation>
    </message>
    <message>
        <source>the ships at startingPositions[%1] and [%2] touch, so they may be stuck</source>
        <translation>les navires de startingPositions[%1] et [%2] se touchent&#xa0;: ils risquent de rester bloqués</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player: try bot:random, bot:best, cmd:COMMAND or jar:FILE</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un joueur&#xa0;: essayez bot:random, bot:best, cmd:COMMANDE ou jar:FICHIER</translation>
    </message>
    <message>
        <source>the command holds a zero byte</source>
        <translation>la commande contient un octet nul</translation>
    </message>
    <message>
        <source>the command opens a %1 quote and never closes it</source>
        <translation>la commande ouvre un guillemet %1 sans le fermer</translation>
    </message>
    <message>
        <source>the command is empty: try cmd:python3 bot.py</source>
        <translation>la commande est vide&#xa0;: essayez cmd:python3 bot.py</translation>
    </message>
    <message>
        <source>the system cannot start another program: %1</source>
        <translation>le système ne peut pas lancer un programme de plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>jar: needs a file, as in jar:team.jar</source>
        <translation>jar: demande un fichier, comme dans jar:equipe.jar</translation>
    </message>
    <message>
        <source>never started: %1</source>
        <translation>démarrage impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>bad answer: its line is longer than the limit of %1 KiB</source>
        <translation>réponse incorrecte&#xa0;: sa ligne dépasse la limite de %1 Kio</translation>
    </message>
    <message>
        <source>out of time: it does not read its input</source>
        <translation>temps dépassé&#xa0;: il ne lit pas son entrée</translation>
    </message>
    <message>
        <source>out of time: it used up its %1 ms for the match</source>
        <translation>temps dépassé&#xa0;: il a épuisé ses %1 ms pour la partie</translation>
    </message>
    <message>
        <source>%1, and it was still computing</source>
        <translation>%1, et il calculait encore</translation>
    </message>
    <message>
        <source>%1, and it was asleep or blocked</source>
        <translation>%1, et il était endormi ou bloqué</translation>
    </message>
    <message>
        <source>%1, and it was waiting for input: was its answer flushed?</source>
        <translation>%1, et il attendait une entrée&#xa0;: a-t-il vidé le tampon de sa réponse (flush)&#xa0;?</translation>
    </message>
    <message>
        <source>this is a program&apos;s %1 message, which lacks most of the sea. Give the game file, which has startingPositions, or make a replay of the referee&apos;s log with `ludostep import`</source>
        <translation>c’est le message %1 d’un programme, où manque presque toute la mer. Donnez le fichier de jeu, qui contient startingPositions, ou convertissez le journal de l’arbitre avec `ludostep import`</translation>
    </message>
    <message>
        <source>out of time: no answer within %1 ms</source>
        <translation>temps dépassé&#xa0;: pas de réponse en %1 ms</translation>
    </message>
    <message>
        <source>bad answer: %1</source>
        <translation>réponse incorrecte&#xa0;: %1</translation>
    </message>
    <message>
        <source>illegal order &quot;%1&quot;: %2</source>
        <translation>ordre interdit «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>crashed: it closed its output without answering</source>
        <translation>plantage&#xa0;: il a fermé sa sortie sans répondre</translation>
    </message>
    <message>
        <source>crashed: it exited with code %1 instead of answering</source>
        <translation>plantage&#xa0;: il a quitté avec le code %1 au lieu de répondre</translation>
    </message>
    <message>
        <source>crashed: it was ended by signal %1 (%2)</source>
        <translation>plantage&#xa0;: il a été arrêté par le signal %1 (%2)</translation>
    </message>
    <message>
        <source>%1; its log ends with: %2</source>
        <translation>%1&#xa0;; son journal finit par&#xa0;: %2</translation>
    </message>
    <message>
        <source>this line is not JSON: %1</source>
        <translation>cette ligne n’est pas du JSON&#xa0;: %1</translation>
    </message>
    <message>
        <source>this line is not an object with an &quot;order&quot;: %1</source>
        <translation>cette ligne n’est pas un objet avec une clé «&#xa0;order&#xa0;»&#xa0;: %1</translation>
    </message>
    <message>
        <source>&quot;order&quot; must be a string, or an array of strings: %1</source>
        <translation>«&#xa0;order&#xa0;» doit être une chaîne, ou un tableau de chaînes&#xa0;: %1</translation>
    </message>
    <message>
        <source>it cannot be decoded: %1</source>
        <translation>décodage impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>this program does not have version %1 of bot:%2 for %3</source>
        <translation>ce programme n’a pas la version %1 de bot:%2 pour le jeu %3</translation>
    </message>
    <message>
        <source>%1 has no bot:%2; it has %3</source>
        <translation>le jeu %1 n’a pas de bot:%2&#xa0;; il a %3</translation>
    </message>
    <message>
        <source>%1 takes %2 to %3 players, not %4</source>
        <translation>le jeu %1 accepte de %2 à %3 joueurs, pas %4</translation>
    </message>
    <message>
        <source>the map is larger than %1 bytes</source>
        <translation>la carte dépasse %1 octets</translation>
    </message>
    <message>
        <source>the options are not in their stored form</source>
        <translation>les options ne sont pas sous leur forme enregistrée</translation>
    </message>
    <message>
        <source>a wall is in the way</source>
        <translation>un mur barre le passage</translation>
    </message>
    <message>
        <source>a brick is in the way</source>
        <translation>une brique barre le passage</translation>
    </message>
    <message>
        <source>another player is in the way</source>
        <translation>un autre joueur barre le passage</translation>
    </message>
    <message>
        <source>a bomb is in the way</source>
        <translation>une bombe barre le passage</translation>
    </message>
    <message>
        <source>a bomb cannot go on an item</source>
        <translation>une bombe ne se pose pas sur un objet</translation>
    </message>
    <message>
        <source>there is no room to land behind that bomb</source>
        <translation>il n’y a pas la place d’atterrir derrière cette bombe</translation>
    </message>
    <message>
        <source>all your bombs are already on the map</source>
        <translation>toutes vos bombes sont déjà posées</translation>
    </message>
    <message>
        <source>a bomb goes in the next cell, unless the option own_cell is on</source>
        <translation>une bombe se pose sur une case voisine, sauf avec l’option own_cell</translation>
    </message>
    <message>
        <source>kicking takes the Bomb Kick item</source>
        <translation>il faut l’objet Coup de pied pour pousser une bombe</translation>
    </message>
    <message>
        <source>there is no bomb to kick there</source>
        <translation>il n’y a pas de bombe à pousser là</translation>
    </message>
    <message>
        <source>Plays any possible order, each as likely as another.</source>
        <translation>Joue au hasard l’un des ordres possibles.</translation>
    </message>
    <message>
        <source>Breaks bricks, keeps a way out, and traps a rival who has none.</source>
        <translation>Casse des briques, se garde une issue et piège l’adversaire qui n’en a pas.</translation>
    </message>
    <message>
        <source>CasseBloc</source>
        <translation>CasseBloc</translation>
    </message>
    <message>
        <source>Blast through the bricks, corner your rivals with bombs, and be the last one standing.</source>
        <translation>Faites sauter les briques, coincez vos rivaux et restez le dernier debout.</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Temps réel</translation>
    </message>
    <message>
        <source>No turns: everyone acts at once, four times a second.</source>
        <translation>Pas de tours&#xa0;: tout le monde agit en même temps, quatre fois par seconde.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>After this many, lives decide, then bricks. In real time each counts 3 seconds.</source>
        <translation>Passé ce nombre, les vies départagent, puis les briques. En temps réel, chacune dure 3 secondes.</translation>
    </message>
    <message>
        <source>Bombs underfoot</source>
        <translation>Bombe sous les pieds</translation>
    </message>
    <message>
        <source>A player may lay a bomb on their own cell.</source>
        <translation>Un joueur peut poser une bombe sur sa propre case.</translation>
    </message>
    <message>
        <source>Bricks stop blasts</source>
        <translation>Briques pare-souffle</translation>
    </message>
    <message>
        <source>A blast ends on the first brick that it covers.</source>
        <translation>Un souffle s’arrête à la première brique qu’il touche.</translation>
    </message>
    <message>
        <source>Bricks broken</source>
        <translation>Briques cassées</translation>
    </message>
    <message>
        <source>the map has starting places for %1 at most, and the match has %2 players</source>
        <translation>la carte n’a de places de départ que pour %1, et la partie compte %2 joueurs</translation>
    </message>
    <message>
        <source>the map is damaged: %1</source>
        <translation>la carte est abîmée&#xa0;: %1</translation>
    </message>
    <message>
        <source>the map is %1 by %2, and each side must be from %3 to %4</source>
        <translation>la carte mesure %1 sur %2, or chaque côté doit aller de %3 à %4</translation>
    </message>
    <message>
        <source>the map&apos;s cells do not match its size</source>
        <translation>les cases de la carte ne correspondent pas à sa taille</translation>
    </message>
    <message>
        <source>a cell of the map is not floor, wall or brick</source>
        <translation>une case de la carte n’est ni du sol, ni un mur, ni une brique</translation>
    </message>
    <message>
        <source>the map must give from 1 to %1 bombs</source>
        <translation>la carte doit donner de 1 à %1 bombes</translation>
    </message>
    <message>
        <source>the map must give a range from 1 to %1</source>
        <translation>la carte doit donner une portée de 1 à %1</translation>
    </message>
    <message>
        <source>the map lists more than %1 starting places</source>
        <translation>la carte compte plus de %1 places de départ</translation>
    </message>
    <message>
        <source>the map&apos;s starting places must be different cells of floor, in reading order</source>
        <translation>les places de départ doivent être des cases de sol distinctes, dans l’ordre de lecture</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key: use bombs, columns and rows</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une clé&#xa0;: utilisez bombs, columns et rows</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 figure deux fois</translation>
    </message>
    <message>
        <source>%1 needs a whole number</source>
        <translation>%1 demande un nombre entier</translation>
    </message>
    <message>
        <source>a header has either keys or bare numbers, not both</source>
        <translation>un en-tête a des clés ou des nombres seuls, pas les deux</translation>
    </message>
    <message>
        <source>this header needs both columns= and rows=</source>
        <translation>cet en-tête demande à la fois columns= et rows=</translation>
    </message>
    <message>
        <source>the last 8 numbers of the header are ignored</source>
        <translation>les 8 derniers nombres de l’en-tête sont ignorés</translation>
    </message>
    <message>
        <source>this header has no known form: write the bombs on one line, then the width and the height on the next, with a space between them</source>
        <translation>cet en-tête n’a pas de forme connue&#xa0;: écrivez les bombes sur une ligne, puis la largeur et la hauteur sur la suivante, séparées par une espace</translation>
    </message>
    <message>
        <source>a map starts with a header: the bombs on one line, then the width and the height on the next</source>
        <translation>une carte commence par un en-tête&#xa0;: les bombes sur une ligne, puis la largeur et la hauteur sur la suivante</translation>
    </message>
    <message>
        <source>the number of bombs must be from 1 to %1</source>
        <translation>le nombre de bombes doit aller de 1 à %1</translation>
    </message>
    <message>
        <source>the range must be at least 1</source>
        <translation>la portée doit valoir au moins 1</translation>
    </message>
    <message>
        <source>a side of the map must be from %1 to %2 cells</source>
        <translation>un côté de la carte doit compter de %1 à %2 cases</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>a tab</source>
        <translation>une tabulation</translation>
    </message>
    <message>
        <source>a no-break space</source>
        <translation>une espace insécable</translation>
    </message>
    <message>
        <source>a control character or a byte that is not UTF-8</source>
        <translation>un caractère de contrôle ou un octet qui n’est pas de l’UTF-8</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>a file may hold at most %1 maps</source>
        <translation>un fichier contient au plus %1 cartes</translation>
    </message>
    <message>
        <source>this map needs a p for each player, so at least %1</source>
        <translation>cette carte demande un p par joueur, donc au moins %1</translation>
    </message>
    <message>
        <source>short rows are filled out with floor (%1 in all)</source>
        <translation>les rangées trop courtes sont complétées par du sol (%1 en tout)</translation>
    </message>
    <message>
        <source>the map has more rows than the %1 that its header gives</source>
        <translation>la carte a plus de rangées que les %1 annoncées par son en-tête</translation>
    </message>
    <message>
        <source>row %1 of %2 is missing (write a first or last row of floor with dots)</source>
        <translation>il manque la rangée %1 sur %2 (écrivez avec des points une première ou dernière rangée de sol)</translation>
    </message>
    <message>
        <source>%1 cannot be in a row: use x for a wall, m for a brick, p for a player and a space or a dot for floor, all in lower case</source>
        <translation>%1 n’a pas sa place dans une rangée&#xa0;: utilisez x pour un mur, m pour une brique, p pour un joueur et une espace ou un point pour le sol, le tout en minuscules</translation>
    </message>
    <message>
        <source>this row has %1 cells, and the header gives a width of %2</source>
        <translation>cette rangée a une largeur de %1, et l’en-tête annonce %2</translation>
    </message>
    <message>
        <source>there is no such order</source>
        <translation>cet ordre n’existe pas</translation>
    </message>
    <message>
        <source>wait is for real time: say end to give up the rest of the turn</source>
        <translation>wait sert en temps réel&#xa0;: dites end pour renoncer au reste du tour</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 kicks a bomb %2</source>
        <translation>%1 pousse une bombe %2</translation>
    </message>
    <message>
        <source>%1 lays a bomb underfoot</source>
        <translation>%1 pose une bombe sous ses pieds</translation>
    </message>
    <message>
        <source>%1 lays a bomb %2</source>
        <translation>%1 pose une bombe %2</translation>
    </message>
    <message>
        <source>%1 jumps a bomb %2</source>
        <translation>%1 saute une bombe %2</translation>
    </message>
    <message>
        <source>%1 moves %2</source>
        <translation>%1 avance %2</translation>
    </message>
    <message>
        <source>%1 is invincible, and shrugs off the blast</source>
        <translation>%1 est invincible et ignore le souffle</translation>
    </message>
    <message>
        <source>%1 is blown up by their own bomb</source>
        <translation>%1 saute sur sa propre bombe</translation>
    </message>
    <message>
        <source>%1 blows up %2</source>
        <translation>%1 fait sauter %2</translation>
    </message>
    <message>
        <source>%1 together blow up %2</source>
        <translation>%1 font sauter %2 ensemble</translation>
    </message>
    <message>
        <source>A Heart saves %1 from their own bomb</source>
        <translation>Un Cœur sauve %1 de sa propre bombe</translation>
    </message>
    <message>
        <source>A Heart saves %1 from %2</source>
        <translation>Un Cœur sauve %1 face à %2</translation>
    </message>
    <message>
        <source>%1 loses %2 lives to the bombs of %3</source>
        <translation>%1 perd %2 vies sous les bombes de %3</translation>
    </message>
    <message>
        <source>%1 loses a life to their own bomb</source>
        <translation>%1 perd une vie sur sa propre bombe</translation>
    </message>
    <message>
        <source>%1 loses a life to a bomb of %2</source>
        <translation>%1 perd une vie sur une bombe de %2</translation>
    </message>
    <message>
        <source>Bomb Up</source>
        <translation>Bombe en plus</translation>
    </message>
    <message>
        <source>Bomb Down</source>
        <translation>Bombe en moins</translation>
    </message>
    <message>
        <source>Yellow Flame</source>
        <translation>Flamme jaune</translation>
    </message>
    <message>
        <source>Blue Flame</source>
        <translation>Flamme bleue</translation>
    </message>
    <message>
        <source>Red Flame</source>
        <translation>Flamme rouge</translation>
    </message>
    <message>
        <source>Bomb Pass</source>
        <translation>Passe-bombe</translation>
    </message>
    <message>
        <source>Bomb Kick</source>
        <translation>Coup de pied</translation>
    </message>
    <message>
        <source>Invincibility</source>
        <translation>Invincibilité</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>%1 picks up an item: %2</source>
        <translation>%1 ramasse un objet&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 cannot play &quot;%2&quot; now</source>
        <translation>%1 ne peut pas jouer «&#xa0;%2&#xa0;» maintenant</translation>
    </message>
    <message>
        <source>%1 ends the turn</source>
        <translation>%1 finit son tour</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1 abandonne</translation>
    </message>
    <message>
        <source>A bomb of %1 explodes</source>
        <translation>Une bombe de %1 explose</translation>
    </message>
    <message>
        <source>The blast of %1 sets off a bomb of %2</source>
        <translation>Le souffle de %1 déclenche une bombe de %2</translation>
    </message>
    <message>
        <source>%1 breaks a brick</source>
        <translation>%1 casse une brique</translation>
    </message>
    <message>
        <source>%1 breaks %2 bricks</source>
        <translation>%1 casse %2 briques</translation>
    </message>
    <message>
        <source>Time is up: lives decide, then bricks broken</source>
        <translation>Fin du temps&#xa0;: les vies décident, puis les briques</translation>
    </message>
    <message>
        <source>A draw between %1</source>
        <translation>Partie nulle entre %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an order: say move, bomb or kick with up, down, left or right, or else bomb here, end, wait or resign</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un ordre&#xa0;: dites move, bomb ou kick suivi de up, down, left ou right, ou bien bomb here, end, wait ou resign</translation>
    </message>
    <message>
        <source>Sends any number of ships to any star, now and then.</source>
        <translation>Envoie de temps en temps des vaisseaux au hasard.</translation>
    </message>
    <message>
        <source>Expands early, then raids the stars that its enemies hold thinly.</source>
        <translation>S’étend tôt, puis fond sur les étoiles que ses ennemis gardent mal.</translation>
    </message>
    <message>
        <source>Galax</source>
        <translation>Galax</translation>
    </message>
    <message>
        <source>Send fleets from star to star, through the fog, and wipe out the Gubru and the Czin.</source>
        <translation>Lancez vos flottes d’étoile en étoile et anéantissez les Gubru et les Czin.</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>classique</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Each Gubru or Czin star builds 0, 3 or 5 more ships a year.</source>
        <translation>Chaque étoile Gubru ou Czin construit 0, 3 ou 5 vaisseaux de plus par an.</translation>
    </message>
    <message>
        <source>coop</source>
        <translation>coopération</translation>
    </message>
    <message>
        <source>versus</source>
        <translation>chacun pour soi</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>In coop the players are allies; in versus each is a side.</source>
        <translation>En coopération, les joueurs sont alliés&#xa0;; sinon, chacun forme son propre camp.</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>standard</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grande</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>26 stars, or 40 in a large galaxy.</source>
        <translation>26 étoiles, ou 40 dans une grande galaxie.</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>After this many years, the side with the most factories wins.</source>
        <translation>Passé ce nombre d’années, le camp qui a le plus d’usines gagne.</translation>
    </message>
    <message>
        <source>Factories</source>
        <translation>Usines</translation>
    </message>
    <message>
        <source>this game has no maps</source>
        <translation>ce jeu n’a pas de cartes</translation>
    </message>
    <message>
        <source>resign cannot go with other orders</source>
        <translation>resign ne se combine pas avec d’autres ordres</translation>
    </message>
    <message>
        <source>at most %1 fleets may leave in a year</source>
        <translation>au plus %1 flottes peuvent partir en un an</translation>
    </message>
    <message>
        <source>fleet %1: the stars are A to %2</source>
        <translation>flotte %1&#xa0;: les étoiles vont de A à %2</translation>
    </message>
    <message>
        <source>fleet %1: %2 is not your star</source>
        <translation>flotte %1&#xa0;: l’étoile %2 n’est pas à vous</translation>
    </message>
    <message>
        <source>fleet %1: it must go to another star than %2</source>
        <translation>flotte %1&#xa0;: elle doit viser une autre étoile que %2</translation>
    </message>
    <message>
        <source>fleet %1: it needs at least one ship</source>
        <translation>flotte %1&#xa0;: il lui faut au moins un vaisseau</translation>
    </message>
    <message>
        <source>fleet %1: %2 ships would leave %3, which has %4</source>
        <translation>flotte %1&#xa0;: %2 vaisseaux quitteraient %3, qui en a %4</translation>
    </message>
    <message>
        <source>%1 sends %2 from %3 to %4, due in year %5</source>
        <translation>%1 envoie %2 de %3 vers %4, arrivée en l’an %5</translation>
    </message>
    <message>
        <source>%1: %2 reinforces %3 with %4</source>
        <translation>%1&#xa0;: %2 renforce %3 de %4</translation>
    </message>
    <message>
        <source>%1: %2 takes %3 (%4), %5 against %6, %7 left</source>
        <translation>%1&#xa0;: %2 prend %3 (%4), %5 contre %6, reste %7</translation>
    </message>
    <message>
        <source>%1: %2 (%3) holds off %4, %5 against %6, %7 left</source>
        <translation>%1&#xa0;: %2 (%3) repousse %4, %5 contre %6, reste %7</translation>
    </message>
    <message>
        <source>%1: %2 takes %3 (%4)</source>
        <translation>%1&#xa0;: %2 prend %3 (%4)</translation>
    </message>
    <message>
        <source>%1 is wiped out</source>
        <translation>L’empire %1 est anéanti</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an order here: say send A K 20; send B K 5; end, or resign alone</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un ordre ici&#xa0;: dites send A K 20; send B K 5; end, ou resign seul</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a star: they are A to Z, then AA to AN</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une étoile&#xa0;: elles vont de A à Z, puis de AA à AN</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of ships: give a whole number from 1</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de vaisseaux&#xa0;: donnez un entier à partir de 1</translation>
    </message>
    <message>
        <source>Gubru</source>
        <translation>Gubru</translation>
    </message>
    <message>
        <source>Czin</source>
        <translation>Czin</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Indépendante</translation>
    </message>
    <message>
        <source>Sends each sailor to a post at random.</source>
        <translation>Envoie chaque marin à un poste au hasard.</translation>
    </message>
    <message>
        <source>Plans its way by wind, streams and reefs; in a battle, closes in for a broadside.</source>
        <translation>Trace sa route selon le vent, les courants et les récifs&#xa0;; en bataille, s’approche pour lâcher une bordée.</translation>
    </message>
    <message>
        <source>Pirate Regatta</source>
        <translation>Régate pirate</translation>
    </message>
    <message>
        <source>Row and sail through the checkpoints before your rivals, or sink them with your cannons.</source>
        <translation>À la rame et à la voile, devancez vos rivaux, ou coulez-les au canon.</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>constant</translation>
    </message>
    <message>
        <source>shifting</source>
        <translation>changeant</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>A shifting wind changes its direction and strength a little each turn.</source>
        <translation>Un vent changeant varie un peu en direction et en force à chaque tour.</translation>
    </message>
    <message>
        <source>Glancing blows</source>
        <translation>Chocs de biais</translation>
    </message>
    <message>
        <source>Only the speed straight into a reef does damage.</source>
        <translation>Seule la vitesse dirigée droit sur le récif fait des dégâts.</translation>
    </message>
    <message>
        <source>Repeated moves</source>
        <translation>Marches répétées</translation>
    </message>
    <message>
        <source>A sailor may move several times in a turn, as the course&apos;s referee allowed.</source>
        <translation>Un marin peut marcher plusieurs fois par tour, comme le permettait l’arbitre du cours.</translation>
    </message>
    <message>
        <source>Checkpoints, or life in a battle</source>
        <translation>Points de contrôle, ou vie en bataille</translation>
    </message>
    <message>
        <source>the map has %1 starting positions, and the match has %2 ships</source>
        <translation>la carte n’a de positions de départ que pour %1, et la partie compte %2 navires</translation>
    </message>
    <message>
        <source>a battle needs at least two ships</source>
        <translation>une bataille demande au moins deux navires</translation>
    </message>
    <message>
        <source>%1 has %2 items: it must have from %3 to %4</source>
        <translation>%1 a une longueur de %2&#xa0;: il lui faut de %3 à %4 éléments</translation>
    </message>
    <message>
        <source>%1 is of the wrong type</source>
        <translation>%1 n’est pas du bon type</translation>
    </message>
    <message>
        <source>%1: the polygons have more than %2 vertices in all</source>
        <translation>%1&#xa0;: les polygones ont plus de %2 sommets en tout</translation>
    </message>
    <message>
        <source>ship.name must be one line of at most %1 bytes</source>
        <translation>ship.name doit tenir sur une ligne d’au plus %1 octets</translation>
    </message>
    <message>
        <source>%1.y is %2: an oar or a cannon must be on a side of the deck, at 0 or %3</source>
        <translation>%1.y vaut %2&#xa0;: une rame ou un canon doit être sur un bord du pont, en 0 ou %3</translation>
    </message>
    <message>
        <source>a map may take at most %1 bytes</source>
        <translation>une carte occupe au plus %1 octets</translation>
    </message>
    <message>
        <source>sailor %1 stands at (%2, %3), where there is no oar</source>
        <translation>le marin %1 est en (%2, %3), où il n’y a pas de rame</translation>
    </message>
    <message>
        <source>sailor %1 stands at (%2, %3), where there is no sail</source>
        <translation>le marin %1 est en (%2, %3), où il n’y a pas de voile</translation>
    </message>
    <message>
        <source>sailor %1 stands at (%2, %3), where there is no rudder</source>
        <translation>le marin %1 est en (%2, %3), où il n’y a pas de gouvernail</translation>
    </message>
    <message>
        <source>sailor %1 stands at (%2, %3), where there is no crow&apos;s nest</source>
        <translation>le marin %1 est en (%2, %3), où il n’y a pas de vigie</translation>
    </message>
    <message>
        <source>sailor %1 stands at (%2, %3), where there is no cannon</source>
        <translation>le marin %1 est en (%2, %3), où il n’y a pas de canon</translation>
    </message>
    <message>
        <source>there is no sailor %1 on this ship</source>
        <translation>il n’y a pas de marin %1 sur ce navire</translation>
    </message>
    <message>
        <source>sailor %1 can walk at most %2 cells</source>
        <translation>le marin %1 peut marcher au plus %2 cases</translation>
    </message>
    <message>
        <source>sailor %1, at (%2, %3), would walk off the deck</source>
        <translation>le marin %1, en (%2, %3), passerait par-dessus bord</translation>
    </message>
    <message>
        <source>sailor %1 has already moved this turn</source>
        <translation>le marin %1 a déjà marché ce tour-ci</translation>
    </message>
    <message>
        <source>sailor %1 has already worked this turn</source>
        <translation>le marin %1 a déjà manœuvré ce tour-ci</translation>
    </message>
    <message>
        <source>the equipment at (%1, %2) has already been used this turn</source>
        <translation>l’équipement en (%1, %2) a déjà servi ce tour-ci</translation>
    </message>
    <message>
        <source>the angle must be a number from -π/4 to π/4</source>
        <translation>l’angle doit être un nombre de -π/4 à π/4</translation>
    </message>
    <message>
        <source>the sail is already open</source>
        <translation>la voile est déjà hissée</translation>
    </message>
    <message>
        <source>the sail is already lowered</source>
        <translation>la voile est déjà affalée</translation>
    </message>
    <message>
        <source>the cannon is already loaded</source>
        <translation>le canon est déjà chargé</translation>
    </message>
    <message>
        <source>the cannon is empty</source>
        <translation>le canon est vide</translation>
    </message>
    <message>
        <source>%1 finishes, with a score of %2</source>
        <translation>%1 termine, avec un score de %2</translation>
    </message>
    <message>
        <source>%1 is still afloat</source>
        <translation>%1 est toujours à flot</translation>
    </message>
    <message>
        <source>%1 runs out of turns</source>
        <translation>%1 atteint la limite de tours</translation>
    </message>
    <message>
        <source>%1 sinks</source>
        <translation>%1 coule</translation>
    </message>
    <message>
        <source>%1 is out: the program did not start (%2)</source>
        <translation>%1 est hors jeu&#xa0;: le programme n’a pas démarré (%2)</translation>
    </message>
    <message>
        <source>%1 is out: the program ran out of time (%2)</source>
        <translation>%1 est hors jeu&#xa0;: le programme a dépassé son temps (%2)</translation>
    </message>
    <message>
        <source>%1 is out: the program&apos;s reply could not be read (%2)</source>
        <translation>%1 est hors jeu&#xa0;: la réponse du programme est illisible (%2)</translation>
    </message>
    <message>
        <source>%1 is out: the program crashed (%2)</source>
        <translation>%1 est hors jeu&#xa0;: le programme a planté (%2)</translation>
    </message>
    <message>
        <source>%1 hoists a sail</source>
        <translation>%1 hisse une voile</translation>
    </message>
    <message>
        <source>%1 lowers a sail</source>
        <translation>%1 affale une voile</translation>
    </message>
    <message>
        <source>%1 fires to port</source>
        <translation>%1 tire à bâbord</translation>
    </message>
    <message>
        <source>%1 fires to starboard</source>
        <translation>%1 tire à tribord</translation>
    </message>
    <message>
        <source>%1 hits %2 for %3</source>
        <translation>%1 touche %2, qui perd %3</translation>
    </message>
    <message>
        <source>%1 sails %2, turning %3° to port</source>
        <translation>%1 avance de %2 et vire de %3° à bâbord</translation>
    </message>
    <message>
        <source>%1 sails %2, turning %3° to starboard</source>
        <translation>%1 avance de %2 et vire de %3° à tribord</translation>
    </message>
    <message>
        <source>%1 sails %2</source>
        <translation>%1 avance de %2</translation>
    </message>
    <message>
        <source>%1 hits a reef at speed %2 and loses %3</source>
        <translation>%1 heurte un récif à la vitesse %2 et perd %3</translation>
    </message>
    <message>
        <source>%1 and %2 collide, and each loses %3</source>
        <translation>%1 et %2 s’abordent, et chacun perd %3</translation>
    </message>
    <message>
        <source>%1 takes checkpoint %2 of %3</source>
        <translation>%1 passe le point de contrôle %2 sur %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is skipped: %2</source>
        <translation>l’action «&#xa0;%1&#xa0;» est ignorée&#xa0;: %2</translation>
    </message>
    <message>
        <source>an order either gives actions or gives up</source>
        <translation>un ordre donne des actions ou abandonne, pas les deux</translation>
    </message>
    <message>
        <source>an order may hold at most %1 actions</source>
        <translation>un ordre contient au plus %1 actions</translation>
    </message>
    <message>
        <source>an angle is in radians, and at most %1 either way</source>
        <translation>un angle s’exprime en radians, et vaut au plus %1 dans chaque sens</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an action: say move SAILOR DX DY, turn or aim SAILOR ANGLE, or oar, lift, lower, watch, reload or fire SAILOR</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une action&#xa0;: dites move MARIN DX DY, turn ou aim MARIN ANGLE, ou bien oar, lift, lower, watch, reload ou fire MARIN</translation>
    </message>
    <message>
        <source>the order is empty: say wait, resign, or actions such as oar 0; oar 1</source>
        <translation>l’ordre est vide&#xa0;: dites wait, resign, ou des actions comme oar 0; oar 1</translation>
    </message>
    <message>
        <source>Plays any playable card.</source>
        <translation>Pose n’importe quelle carte jouable.</translation>
    </message>
    <message>
        <source>Plays its lowest playable card.</source>
        <translation>Pose sa plus petite carte jouable.</translation>
    </message>
    <message>
        <source>Opens the way to its own far cards, blocks the rest, and passes when that pays.</source>
        <translation>Ouvre la voie à ses cartes éloignées, bloque le reste et passe quand cela paie.</translation>
    </message>
    <message>
        <source>the option deal lists %1 cards: it needs the 48 that are not sevens</source>
        <translation>le nombre de cartes de l’option deal est %1&#xa0;: il faut les 48 qui ne sont pas des sept</translation>
    </message>
    <message>
        <source>the option deal: item %1, &quot;%2&quot;, is not a card such as 6D or TC</source>
        <translation>option deal&#xa0;: l’élément %1, «&#xa0;%2&#xa0;», n’est pas une carte comme 6D ou TC</translation>
    </message>
    <message>
        <source>the option deal: %1 starts on the table</source>
        <translation>option deal&#xa0;: la carte %1 est sur la table au départ</translation>
    </message>
    <message>
        <source>the option deal lists %1 twice</source>
        <translation>l’option deal cite deux fois %1</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Les Sept</translation>
    </message>
    <message>
        <source>Build the four suits out from the sevens, block your rivals, and empty your hand first.</source>
        <translation>Complétez les couleurs à partir des sept, bloquez vos rivaux et videz votre main.</translation>
    </message>
    <message>
        <source>First seat</source>
        <translation>Première place</translation>
    </message>
    <message>
        <source>The seat that starts, counted from 0.</source>
        <translation>La place qui commence, comptée à partir de 0.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>The pass that puts a player out.</source>
        <translation>La passe qui élimine un joueur.</translation>
    </message>
    <message>
        <source>total</source>
        <translation>au total</translation>
    </message>
    <message>
        <source>consecutive</source>
        <translation>d’affilée</translation>
    </message>
    <message>
        <source>Count passes</source>
        <translation>Compter les passes</translation>
    </message>
    <message>
        <source>With consecutive, playing a card clears the player&apos;s passes.</source>
        <translation>Avec «&#xa0;d’affilée&#xa0;», poser une carte efface les passes du joueur.</translation>
    </message>
    <message>
        <source>Fixed deal</source>
        <translation>Donne fixée</translation>
    </message>
    <message>
        <source>The 48 cards in dealing order, such as 6D,TC,..., instead of a shuffle.</source>
        <translation>Les 48 cartes dans l’ordre de la donne, comme 6D,TC,..., au lieu d’un mélange.</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Cartes restantes</translation>
    </message>
    <message>
        <source>the option first is %1, but the seats are 0 to %2</source>
        <translation>l’option first vaut %1, mais les places vont de 0 à %2</translation>
    </message>
    <message>
        <source>%1 is not your card</source>
        <translation>la carte %1 n’est pas à vous</translation>
    </message>
    <message>
        <source>%1 is not adjacent to its row</source>
        <translation>la carte %1 ne prolonge pas sa rangée</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 pose %2</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 passe</translation>
    </message>
    <message>
        <source>%1 passes, holding a card back</source>
        <translation>%1 passe en retenant une carte</translation>
    </message>
    <message>
        <source>%1 is out, and the hand turns face up</source>
        <translation>%1 sort du jeu, et sa main est dévoilée</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an order: say play 6D, pass or resign</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un ordre&#xa0;: dites play 6D, pass ou resign</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card: give a rank and a suit, such as 6D or TC</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une carte&#xa0;: donnez une valeur et une couleur, comme 6D ou TC</translation>
    </message>
    <message>
        <source>Gives any legal order, and never hands a character over.</source>
        <translation>Donne n’importe quel ordre permis, et ne confie jamais de personnage.</translation>
    </message>
    <message>
        <source>Strikes where it hurts most, then takes cover and guards its back.</source>
        <translation>Frappe là où cela fait le plus mal, puis s’abrite et surveille ses arrières.</translation>
    </message>
    <message>
        <source>a team cannot be five Medics</source>
        <translation>une équipe ne peut pas compter cinq Soigneurs</translation>
    </message>
    <message>
        <source>a team needs one of each class</source>
        <translation>une équipe demande un personnage de chaque classe</translation>
    </message>
    <message>
        <source>only a captain may hand a character over</source>
        <translation>seul un capitaine peut confier un personnage</translation>
    </message>
    <message>
        <source>%1 is not a living character of your team</source>
        <translation>%1 n’est pas un survivant de votre équipe</translation>
    </message>
    <message>
        <source>seat %1 is not in your team</source>
        <translation>la place %1 n’est pas dans votre équipe</translation>
    </message>
    <message>
        <source>character %1 was already handed over in this round</source>
        <translation>le personnage %1 a déjà été confié pendant cette manche</translation>
    </message>
    <message>
        <source>%1 already controls character %2</source>
        <translation>%1 dirige déjà le personnage %2</translation>
    </message>
    <message>
        <source>this character has already moved in this turn</source>
        <translation>ce personnage s’est déjà déplacé ce tour-ci</translation>
    </message>
    <message>
        <source>(%1, %2) is off the map</source>
        <translation>(%1, %2) est hors de la carte</translation>
    </message>
    <message>
        <source>(%1, %2) is an obstacle</source>
        <translation>(%1, %2) est un obstacle</translation>
    </message>
    <message>
        <source>a character stands on (%1, %2)</source>
        <translation>un personnage occupe (%1, %2)</translation>
    </message>
    <message>
        <source>no free path of at most %1 steps leads to (%2, %3)</source>
        <translation>aucun chemin libre d’au plus %1 pas ne mène à (%2, %3)</translation>
    </message>
    <message>
        <source>this character has already used its action in this turn</source>
        <translation>ce personnage a déjà agi ce tour-ci</translation>
    </message>
    <message>
        <source>a Medic cannot attack</source>
        <translation>un Soigneur ne peut pas attaquer</translation>
    </message>
    <message>
        <source>a Medic heals another living, wounded ally at most %1 cells away</source>
        <translation>un Soigneur soigne un autre allié, vivant et blessé, à %1 cases au plus</translation>
    </message>
    <message>
        <source>only a Medic can heal</source>
        <translation>seul un Soigneur peut soigner</translation>
    </message>
    <message>
        <source>this character attacks straight ahead: say attack, with no cell</source>
        <translation>ce personnage attaque droit devant lui&#xa0;: dites attack, sans case</translation>
    </message>
    <message>
        <source>a Sorcerer aims at a cell: say attack X Y</source>
        <translation>un Sorcier vise une case&#xa0;: dites attack X Y</translation>
    </message>
    <message>
        <source>a fireball needs an open cell from %1 to %2 cells away</source>
        <translation>une boule de feu demande une case sans obstacle, à une distance de %1 à %2</translation>
    </message>
    <message>
        <source>only a captain may resign for the team</source>
        <translation>seul un capitaine peut abandonner pour l’équipe</translation>
    </message>
    <message>
        <source>compose your team first</source>
        <translation>composez d’abord votre équipe</translation>
    </message>
    <message>
        <source>the teams are already composed</source>
        <translation>les équipes sont déjà composées</translation>
    </message>
    <message>
        <source>between rounds, a captain can only give, end or resign</source>
        <translation>entre deux manches, un capitaine ne peut dire que give, end ou resign</translation>
    </message>
    <message>
        <source>this character has already rotated in this turn</source>
        <translation>ce personnage a déjà pivoté ce tour-ci</translation>
    </message>
    <message>
        <source>this character already faces that way</source>
        <translation>ce personnage regarde déjà de ce côté</translation>
    </message>
    <message>
        <source>the option control lists %1 seats: it needs one for each of the 10 characters</source>
        <translation>le nombre de places de l’option control est %1&#xa0;: il en faut une pour chacun des 10 personnages</translation>
    </message>
    <message>
        <source>the option control gives character %1 to &quot;%2&quot;, but the seats are 0 to %3</source>
        <translation>l’option control donne le personnage %1 à «&#xa0;%2&#xa0;», mais les places vont de 0 à %3</translation>
    </message>
    <message>
        <source>the option control gives character %1 to seat %2, but 0 to 4 need even seats and 5 to 9 odd ones</source>
        <translation>l’option control donne le personnage %1 à la place %2, mais il faut des places paires de 0 à 4 et impaires de 5 à 9</translation>
    </message>
    <message>
        <source>Zelfa</source>
        <translation>Zelfa</translation>
    </message>
    <message>
        <source>Lead five heroes across the field, use cover, watch your back, and bring the other team down.</source>
        <translation>Menez cinq héros, gardez vos arrières et abattez l’autre équipe.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>A standard team has one of each class and a free choice. A free team is anything but five Medics.</source>
        <translation>Une équipe standard a un personnage de chaque classe, plus un au choix. Une équipe libre permet tout sauf cinq Soigneurs.</translation>
    </message>
    <message>
        <source>After the last round, more living characters win, then more HP.</source>
        <translation>Après la dernière manche, les survivants départagent, puis les PV.</translation>
    </message>
    <message>
        <source>Sword damage</source>
        <translation>Dégâts de l’épée</translation>
    </message>
    <message>
        <source>The HP that a Warrior&apos;s hit takes.</source>
        <translation>Les PV qu’ôte un coup de Guerrier.</translation>
    </message>
    <message>
        <source>Fireball damage</source>
        <translation>Dégâts du feu</translation>
    </message>
    <message>
        <source>The HP that a Sorcerer&apos;s hit takes.</source>
        <translation>Les PV qu’ôte une boule de feu de Sorcier.</translation>
    </message>
    <message>
        <source>Arrow damage</source>
        <translation>Dégâts des flèches</translation>
    </message>
    <message>
        <source>The HP that an Archer&apos;s hit takes.</source>
        <translation>Les PV qu’ôte une flèche d’Archer.</translation>
    </message>
    <message>
        <source>Who controls whom</source>
        <translation>Qui dirige qui</translation>
    </message>
    <message>
        <source>The seat of each of the 10 characters, such as 0,0,0,2,2,1,1,1,1,1. Left empty, each team&apos;s characters are dealt round its seats.</source>
        <translation>La place de chacun des 10 personnages, par exemple 0,0,0,2,2,1,1,1,1,1. À défaut, les personnages d’une équipe sont distribués à ses places à tour de rôle.</translation>
    </message>
    <message>
        <source>Team HP</source>
        <translation>PV de l’équipe</translation>
    </message>
    <message>
        <source>the map is %1 by %2: each side must be from %3 to %4</source>
        <translation>la carte mesure %1 sur %2&#xa0;: chaque côté doit aller de %3 à %4</translation>
    </message>
    <message>
        <source>the map&apos;s cells are damaged</source>
        <translation>les cases de la carte sont abîmées</translation>
    </message>
    <message>
        <source>character %1 needs an open start cell of its own</source>
        <translation>le personnage %1 demande sa propre case de départ, sans obstacle</translation>
    </message>
    <message>
        <source>line 1, column 1: there is no map here: draw it in rows of . and #</source>
        <translation>ligne 1, colonne 1&#xa0;: il n’y a pas de carte ici&#xa0;: dessinez-la en rangées de . et de #</translation>
    </message>
    <message>
        <source>line %1, column 1: the map ends after %2 rows, and needs at least %3</source>
        <translation>ligne %1, colonne 1&#xa0;: la carte s’arrête à la rangée %2, et il en faut au moins %3</translation>
    </message>
    <message>
        <source>line %1, column 1: the map ends without a start cell for character %2: use each digit once</source>
        <translation>ligne %1, colonne 1&#xa0;: la carte s’arrête sans case de départ pour le personnage %2&#xa0;: utilisez chaque chiffre une fois</translation>
    </message>
    <message>
        <source>no path joins characters 0 and %1</source>
        <translation>aucun chemin ne relie les personnages 0 et %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting: use name, facing A or facing B</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un réglage&#xa0;: utilisez name, facing A ou facing B</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a facing: use north, east, south or west</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une orientation&#xa0;: utilisez north, east, south ou west</translation>
    </message>
    <message>
        <source>this team was given another facing above: keep one</source>
        <translation>cette équipe a reçu une autre orientation plus haut&#xa0;: n’en gardez qu’une</translation>
    </message>
    <message>
        <source>a map has at most %1 rows</source>
        <translation>une carte a au plus %1 rangées</translation>
    </message>
    <message>
        <source>the row has %1 cells, and needs at least %2</source>
        <translation>la rangée a une largeur de %1, et il faut au moins %2 cases</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the first has %2</source>
        <translation>la rangée a une largeur de %1, contre %2 pour la première</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cell: use . for ground, # for an obstacle or a digit for a start, and begin a comment with //</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une case&#xa0;: utilisez . pour le sol, # pour un obstacle ou un chiffre pour un départ, et commencez un commentaire par //</translation>
    </message>
    <message>
        <source>a row has at most %1 cells</source>
        <translation>une rangée a au plus %1 cases</translation>
    </message>
    <message>
        <source>the row is longer than the first, which has %1 cells</source>
        <translation>la rangée est plus longue que la première, qui a %1 cases</translation>
    </message>
    <message>
        <source>character %1 already has a start cell</source>
        <translation>le personnage %1 a déjà une case de départ</translation>
    </message>
    <message>
        <source>%1 turns north</source>
        <translation>%1 se tourne vers le nord</translation>
    </message>
    <message>
        <source>%1 turns east</source>
        <translation>%1 se tourne vers l’est</translation>
    </message>
    <message>
        <source>%1 turns south</source>
        <translation>%1 se tourne vers le sud</translation>
    </message>
    <message>
        <source>%1 turns west</source>
        <translation>%1 se tourne vers l’ouest</translation>
    </message>
    <message>
        <source>%1 hits %2 from the front for %3</source>
        <translation>%1 frappe %2 de face&#xa0;: −%3 PV</translation>
    </message>
    <message>
        <source>%1 hits %2 on the flank for %3</source>
        <translation>%1 frappe %2 de flanc&#xa0;: −%3 PV</translation>
    </message>
    <message>
        <source>%1 hits %2 in the back for %3</source>
        <translation>%1 frappe %2 dans le dos&#xa0;: −%3 PV</translation>
    </message>
    <message>
        <source>compose takes five classes, such as compose W S A M W</source>
        <translation>compose prend cinq classes, comme compose W S A M W</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a class: say warrior, sorcerer, archer or medic</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une classe&#xa0;: dites warrior, sorcerer, archer ou medic</translation>
    </message>
    <message>
        <source>Warrior</source>
        <translation>Guerrier</translation>
    </message>
    <message>
        <source>Sorcerer</source>
        <translation>Sorcier</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Archer</translation>
    </message>
    <message>
        <source>Medic</source>
        <translation>Soigneur</translation>
    </message>
    <message>
        <source>Warrior %1</source>
        <translation>Guerrier %1</translation>
    </message>
    <message>
        <source>Sorcerer %1</source>
        <translation>Sorcier %1</translation>
    </message>
    <message>
        <source>Archer %1</source>
        <translation>Archer %1</translation>
    </message>
    <message>
        <source>Medic %1</source>
        <translation>Soigneur %1</translation>
    </message>
    <message>
        <source>Team %1 fields %2, %3, %4, %5 and %6</source>
        <translation>L’équipe %1 aligne %2, %3, %4, %5 et %6</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>%1 attacks and hits nobody</source>
        <translation>%1 attaque dans le vide</translation>
    </message>
    <message>
        <source>%1 attacks %2, who blocks</source>
        <translation>%1 attaque %2, qui pare</translation>
    </message>
    <message>
        <source>%1 heals %2 by %3</source>
        <translation>%1 soigne %2&#xa0;: +%3 PV</translation>
    </message>
    <message>
        <source>%1 falls</source>
        <translation>%1 tombe</translation>
    </message>
    <message>
        <source>%1 controls %2 from the next round</source>
        <translation>%1 dirigera %2 dès la manche suivante</translation>
    </message>
    <message>
        <source>%1 resigns for team %2</source>
        <translation>%1 abandonne pour l’équipe %2</translation>
    </message>
    <message>
        <source>Round %1 was the last: survivors decide, then HP</source>
        <translation>La manche %1 était la dernière&#xa0;: les survivants départagent, puis les PV</translation>
    </message>
    <message>
        <source>Team %1 wins</source>
        <translation>L’équipe %1 gagne</translation>
    </message>
    <message>
        <source>The battle is a draw</source>
        <translation>La partie est nulle</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an order: say move X Y, rotate N/E/S/W, attack, attack X Y, heal ID, end, compose W S A M W, give ID SEAT or resign, with numbers from 0</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un ordre&#xa0;: dites move X Y, rotate N/E/S/W, attack, attack X Y, heal ID, end, compose W S A M W, give ID PLACE ou resign, en comptant à partir de 0</translation>
    </message>
    <message>
        <source>%1 has left</source>
        <translation>%1 a quitté la table</translation>
    </message>
    <message>
        <source>%1 is set aside: that machine keeps computing another game</source>
        <translation>%1 est à l’écart&#xa0;: cette machine calcule toujours une autre partie</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 est de retour</translation>
    </message>
    <message>
        <source>%1 is away</source>
        <translation>%1 n’est plus là</translation>
    </message>
    <message>
        <source>%1 resigns, and a bot plays the seat</source>
        <translation>%1 abandonne, et un robot prend sa place</translation>
    </message>
    <message>
        <source>The program of %1 failed: %2</source>
        <translation>Le programme de %1 a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 takes a hint</source>
        <translation>%1 demande un conseil</translation>
    </message>
    <message>
        <source>A bot stands in for %1</source>
        <translation>Un robot remplace %1</translation>
    </message>
    <message>
        <source>%1 (watching): %2</source>
        <translation>%1 (spectateur)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Desync at step %1 on the machine of %2: repaired</source>
        <translation>Désynchronisation à l’étape %1 sur la machine de %2&#xa0;: réparée</translation>
    </message>
    <message>
        <source>Desync at step %1 on the machine of %2: not repaired</source>
        <translation>Désynchronisation à l’étape %1 sur la machine de %2&#xa0;: non réparée</translation>
    </message>
    <message>
        <source>The match carries on with only %1</source>
        <translation>La partie continue avec seulement %1</translation>
    </message>
    <message>
        <source>a chat message is one line of 1 to %1 bytes</source>
        <translation>un message tient sur une ligne de 1 à %1 octets</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>un nom ne peut pas être vide</translation>
    </message>
    <message>
        <source>a name may take at most %1 bytes</source>
        <translation>un nom occupe au plus %1 octets</translation>
    </message>
    <message>
        <source>a name must be UTF-8 text on one line, without control characters</source>
        <translation>un nom doit être un texte UTF-8 sur une ligne, sans caractère de contrôle</translation>
    </message>
    <message>
        <source>the header has a wrong number of machines or seats</source>
        <translation>l’en-tête a un nombre incorrect de machines ou de places</translation>
    </message>
    <message>
        <source>two machines have the same key</source>
        <translation>deux machines ont la même clé</translation>
    </message>
    <message>
        <source>a seat belongs to no machine</source>
        <translation>une place n’appartient à aucune machine</translation>
    </message>
    <message>
        <source>a seat&apos;s player is not a short line of text</source>
        <translation>le joueur d’une place n’est pas une courte ligne de texte</translation>
    </message>
    <message>
        <source>the header holds text that is too long, or not text</source>
        <translation>l’en-tête contient un texte trop long, ou illisible</translation>
    </message>
    <message>
        <source>the header&apos;s date is out of range</source>
        <translation>la date de l’en-tête est hors limites</translation>
    </message>
    <message>
        <source>the state&apos;s hash is %1, but the log says %2</source>
        <translation>l’empreinte de l’état est %1, mais le journal indique %2</translation>
    </message>
    <message>
        <source>the log has ended</source>
        <translation>le journal est clos</translation>
    </message>
    <message>
        <source>there is no seat %1</source>
        <translation>il n’y a pas de place %1</translation>
    </message>
    <message>
        <source>the order of %1 does not come from whoever holds the seat</source>
        <translation>l’ordre de %1 ne vient pas de qui tient cette place</translation>
    </message>
    <message>
        <source>there is no machine %1</source>
        <translation>il n’y a pas de machine %1</translation>
    </message>
    <message>
        <source>a machine comes back without having left, or leaves twice</source>
        <translation>une machine revient sans être partie, ou part deux fois</translation>
    </message>
    <message>
        <source>the last machine cannot be marked away</source>
        <translation>la dernière machine ne peut pas être déclarée absente</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>la partie est terminée</translation>
    </message>
    <message>
        <source>a machine that is away cannot change a seat</source>
        <translation>une machine absente ne peut pas modifier une place</translation>
    </message>
    <message>
        <source>a reason is one line of at most %1 bytes</source>
        <translation>un motif tient sur une ligne d’au plus %1 octets</translation>
    </message>
    <message>
        <source>a bot already plays for %1</source>
        <translation>un robot joue déjà pour %1</translation>
    </message>
    <message>
        <source>%1 is not away</source>
        <translation>%1 est toujours là</translation>
    </message>
    <message>
        <source>the seat of %1 belongs to another machine</source>
        <translation>la place de %1 appartient à une autre machine</translation>
    </message>
    <message>
        <source>the program of %1 has already failed</source>
        <translation>le programme de %1 a déjà échoué</translation>
    </message>
    <message>
        <source>a machine that is away cannot chat</source>
        <translation>une machine absente ne peut pas discuter</translation>
    </message>
    <message>
        <source>a desync note is malformed</source>
        <translation>une note de désynchronisation est mal formée</translation>
    </message>
    <message>
        <source>a seal of %1 is out of place</source>
        <translation>un sceau de %1 n’est pas à sa place</translation>
    </message>
    <message>
        <source>a fork names no machine of the match</source>
        <translation>une scission ne cite aucune machine de la partie</translation>
    </message>
    <message>
        <source>the log ends before the game does</source>
        <translation>le journal s’arrête avant la fin de la partie</translation>
    </message>
    <message>
        <source>the end is not sealed by %1</source>
        <translation>la fin n’est pas scellée par %1</translation>
    </message>
    <message>
        <source>no seal covers the last entries</source>
        <translation>aucun sceau ne couvre les dernières entrées</translation>
    </message>
    <message>
        <source>it is not your turn</source>
        <translation>ce n’est pas votre tour</translation>
    </message>
    <message>
        <source>%1 is not the one to play</source>
        <translation>ce n’est pas à %1 de jouer</translation>
    </message>
    <message>
        <source>the order of %1 is not allowed: %2</source>
        <translation>l’ordre de %1 n’est pas permis&#xa0;: %2</translation>
    </message>
    <message>
        <source>the order of %1 is missing</source>
        <translation>il manque l’ordre de %1</translation>
    </message>
    <message>
        <source>an order may take at most %1 bytes</source>
        <translation>un ordre occupe au plus %1 octets</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>%1 to %2, or off</source>
        <translation>de %1 à %2, ou off</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>une valeur parmi %1</translation>
    </message>
    <message>
        <source>a line of at most %1 bytes</source>
        <translation>une ligne d’au plus %1 octets</translation>
    </message>
    <message>
        <source>there is no option &quot;%1&quot;; did you mean &quot;%2&quot;? The options are %3</source>
        <translation>il n’y a pas d’option «&#xa0;%1&#xa0;»&#xa0;; vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;? Les options sont %3</translation>
    </message>
    <message>
        <source>the option %1 cannot be &quot;%2&quot;: it takes %3</source>
        <translation>l’option %1 ne peut pas valoir «&#xa0;%2&#xa0;»&#xa0;: elle accepte %3</translation>
    </message>
    <message>
        <source>Seconds per turn</source>
        <translation>Secondes par tour</translation>
    </message>
    <message>
        <source>When the time is up, the turn is played for the player.</source>
        <translation>Une fois le temps écoulé, le tour est joué d’office.</translation>
    </message>
    <message>
        <source>there is no game called &quot;%1&quot;; the games are %2</source>
        <translation>aucun jeu ne s’appelle «&#xa0;%1&#xa0;»&#xa0;; les jeux sont %2</translation>
    </message>
    <message>
        <source>the match uses version %1 of the rules of %2, and this program has version %3: update Ludostep</source>
        <translation>la partie suit la version %1 des règles du jeu %2, et ce programme a la version %3&#xa0;: mettez Ludostep à jour</translation>
    </message>
    <message>
        <source>this program does not have the game &quot;%1&quot;: update Ludostep</source>
        <translation>ce programme n’a pas le jeu «&#xa0;%1&#xa0;»&#xa0;: mettez Ludostep à jour</translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation>place %1</translation>
    </message>
    <message>
        <source>%1 looks like IPv6, and Ludostep takes only IPv4 addresses</source>
        <translation>%1 ressemble à de l’IPv6, or Ludostep n’accepte que les adresses IPv4</translation>
    </message>
    <message>
        <source>%1: the port must be from 1 to 65535</source>
        <translation>%1&#xa0;: le port doit aller de 1 à 65535</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address such as 192.168.1.20, or the name of a machine</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une adresse comme 192.168.1.20, ni le nom d’une machine</translation>
    </message>
    <message>
        <source>--bind takes an address without a port</source>
        <translation>--bind prend une adresse sans port</translation>
    </message>
    <message>
        <source>port %1 is in use by another program: choose another port</source>
        <translation>le port %1 est pris par un autre programme&#xa0;: choisissez-en un autre</translation>
    </message>
    <message>
        <source>%1 is not an address of this machine</source>
        <translation>%1 n’est pas une adresse de cette machine</translation>
    </message>
    <message>
        <source>cannot open port %1: %2</source>
        <translation>impossible d’ouvrir le port %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>a player is one short line of text</source>
        <translation>un joueur se décrit en une courte ligne de texte</translation>
    </message>
    <message>
        <source>this table needs a password</source>
        <translation>cette table demande un mot de passe</translation>
    </message>
    <message>
        <source>the password is wrong</source>
        <translation>le mot de passe est incorrect</translation>
    </message>
    <message>
        <source>the table is full: it does not have that many free seats</source>
        <translation>la table est complète&#xa0;: elle n’a pas assez de places libres</translation>
    </message>
    <message>
        <source>the host has given your seat to someone else</source>
        <translation>l’hôte a donné votre place à quelqu’un d’autre</translation>
    </message>
    <message>
        <source>the host has closed the table</source>
        <translation>l’hôte a fermé la table</translation>
    </message>
    <message>
        <source>the table refused: %1</source>
        <translation>la table a refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>the host&apos;s description of its table is malformed</source>
        <translation>l’hôte a envoyé une description mal formée de sa table</translation>
    </message>
    <message>
        <source>the host has stopped answering</source>
        <translation>l’hôte ne répond plus</translation>
    </message>
    <message>
        <source>it is not a message of this protocol</source>
        <translation>ce n’est pas un message de ce protocole</translation>
    </message>
    <message>
        <source>it is larger than %1 bytes</source>
        <translation>il dépasse %1 octets</translation>
    </message>
    <message>
        <source>the saved game does not hold after step %1</source>
        <translation>la partie enregistrée n’est plus cohérente après l’étape %1</translation>
    </message>
    <message>
        <source>step %1 does not hold</source>
        <translation>l’étape %1 n’est pas cohérente</translation>
    </message>
    <message>
        <source>the table has %1 spectators already</source>
        <translation>la table a déjà %1 spectateurs</translation>
    </message>
    <message>
        <source>that is not your seat</source>
        <translation>ce n’est pas votre place</translation>
    </message>
    <message>
        <source>that is too many messages</source>
        <translation>cela fait trop de messages</translation>
    </message>
    <message>
        <source>The machines disagree on step %1 even after replaying the log, and neither side has a majority. Check that all run the same version.</source>
        <translation>Les machines restent en désaccord sur l’étape %1 après avoir rejoué le journal, et aucun camp n’a la majorité. Vérifiez que toutes ont la même version.</translation>
    </message>
    <message>
        <source>the replay cannot be sealed: it holds an order that this machine did not give</source>
        <translation>le replay ne peut pas être scellé&#xa0;: il contient un ordre que cette machine n’a pas donné</translation>
    </message>
    <message>
        <source>Step %1 holds an order in your name that you did not give. This machine will not seal the replay.</source>
        <translation>L’étape %1 contient un ordre à votre nom que vous n’avez pas donné. Cette machine ne scellera pas le replay.</translation>
    </message>
    <message>
        <source>%1 has carried on separately, and can no longer join this match.</source>
        <translation>%1 a continué de son côté, et ne peut plus rejoindre cette partie.</translation>
    </message>
    <message>
        <source>this machine computes step %1 differently from the players&apos; machines</source>
        <translation>cette machine calcule l’étape %1 autrement que celles des joueurs</translation>
    </message>
    <message>
        <source>The table refused: %1</source>
        <translation>La table a refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>this machine is set aside: it computes step %1 differently from the others, even after replaying the log. Check that all run the same version</source>
        <translation>cette machine est mise à l’écart&#xa0;: elle calcule l’étape %1 autrement que les autres, même après avoir rejoué le journal. Vérifiez que toutes ont la même version</translation>
    </message>
    <message>
        <source>a request must be in the name of the machine that sends it</source>
        <translation>une demande doit être au nom de la machine qui l’envoie</translation>
    </message>
    <message>
        <source>the host is not part of its own match</source>
        <translation>l’hôte ne figure pas dans sa propre partie</translation>
    </message>
    <message>
        <source>the table speaks version %1 of the protocol, and this program version %2: update the older one</source>
        <translation>la table parle la version %1 du protocole, et ce programme la version %2&#xa0;: mettez à jour le plus ancien</translation>
    </message>
    <message>
        <source>%1 cannot be resumed: %2</source>
        <translation>impossible de reprendre %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 can be played on from the steps 0 to %2</source>
        <translation>%1 peut être repris à partir des étapes 0 à %2</translation>
    </message>
    <message>
        <source>programs cannot play at this table</source>
        <translation>les programmes ne peuvent pas jouer à cette table</translation>
    </message>
    <message>
        <source>another table on this machine is using the key that played this match: close it first</source>
        <translation>une autre table de cette machine utilise la clé qui a joué cette partie&#xa0;: fermez-la d’abord</translation>
    </message>
    <message>
        <source>the profile %1 did not take part in this match: use the one that did, or play on from a step as a branch</source>
        <translation>le profil %1 n’a pas joué cette partie&#xa0;: utilisez le bon profil, ou repartez d’une étape dans une variante</translation>
    </message>
    <message>
        <source>The replay is not being saved: %1. The game goes on, and can still be saved elsewhere.</source>
        <translation>Le replay n’est pas enregistré&#xa0;: %1. La partie continue, et peut encore être enregistrée ailleurs.</translation>
    </message>
    <message>
        <source>%1. If this machine restarts, it may not be able to take its seat back.</source>
        <translation>%1. Si cette machine redémarre, elle risque de ne pas retrouver sa place.</translation>
    </message>
    <message>
        <source>The replay is saved as %1.</source>
        <translation>Le replay est enregistré sous %1.</translation>
    </message>
    <message>
        <source>A copy of the replay is saved as %1.</source>
        <translation>Une copie du replay est enregistrée sous %1.</translation>
    </message>
    <message>
        <source>A desync drill needs a seat, and another machine to compare with.</source>
        <translation>Un essai de désynchronisation demande une place, et une autre machine pour comparer.</translation>
    </message>
    <message>
        <source>%1 is a finished match: play on from one of its steps instead</source>
        <translation>%1 est une partie terminée&#xa0;: repartez plutôt de l’une de ses étapes</translation>
    </message>
    <message>
        <source>the plan has another number of seats than the set-up</source>
        <translation>le plan n’a pas le même nombre de places que la configuration</translation>
    </message>
    <message>
        <source>This table cannot be announced on the LAN. Others can still join it by its address.</source>
        <translation>Cette table ne peut pas être annoncée sur le réseau local. On peut tout de même la rejoindre par son adresse.</translation>
    </message>
    <message>
        <source>CasseBloc board</source>
        <translation>Plateau de CasseBloc</translation>
    </message>
    <message>
        <source>See a bomb&apos;s blast before laying it (Space)</source>
        <translation>Voir le souffle d’une bombe avant de la poser (Espace)</translation>
    </message>
    <message>
        <source>Aim a bomb</source>
        <translation>Viser</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>Time is up: lives decide, then bricks broken.</source>
        <translation>Temps écoulé&#xa0;: les vies départagent, puis les briques cassées.</translation>
    </message>
    <message>
        <source>The last players fell together.</source>
        <translation>Les derniers joueurs sont tombés ensemble.</translation>
    </message>
    <message>
        <source>The last one standing wins.</source>
        <translation>Le dernier debout gagne.</translation>
    </message>
    <message>
        <source>Not possible: %1.</source>
        <translation>Impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Aim with the arrows or the mouse. Space or a click lays the bomb; Esc cancels.</source>
        <translation>Visez aux flèches ou à la souris. Espace ou un clic pose la bombe&#xa0;; Échap annule.</translation>
    </message>
    <message>
        <source>You are in a blast that is due this round: get off the striped cells!</source>
        <translation>Un souffle va vous toucher à cette manche&#xa0;: quittez les cases rayées&#xa0;!</translation>
    </message>
    <message>
        <source>Striped cells explode first, then solid lines, then dashed ones.</source>
        <translation>Les rayures explosent d’abord, puis les traits pleins, puis les pointillés.</translation>
    </message>
    <message>
        <source>Arrows or a click move. Shift + arrow, or a right click next to you, lays a bomb.</source>
        <translation>Flèches ou clic pour avancer. Maj + flèche, ou clic droit à côté, pour une bombe.</translation>
    </message>
    <message>
        <source>Unharmed</source>
        <translation>Indemne</translation>
    </message>
    <message>
        <source>Saved by a Heart</source>
        <translation>Sauvé par un Cœur</translation>
    </message>
    <message>
        <source>A life lost</source>
        <translation>Une vie perdue</translation>
    </message>
    <message>
        <source>%1 lives lost</source>
        <translation>%1 vies perdues</translation>
    </message>
    <message>
        <source>Blown up!</source>
        <translation>Soufflé&#xa0;!</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>%1:%2%3 left</source>
        <translation>Encore %1:%2%3</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Actions left</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vies</translation>
    </message>
    <message>
        <source>bombs</source>
        <translation>bombes</translation>
    </message>
    <message>
        <source>range</source>
        <translation>portée</translation>
    </message>
    <message>
        <source>bricks</source>
        <translation>briques</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>Everyone plays at once</source>
        <translation>Tous jouent à la fois</translation>
    </message>
    <message>
        <source>You are %1</source>
        <translation>Vous êtes %1</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Vous êtes hors jeu</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>À vous, %1</translation>
    </message>
    <message>
        <source>%1 is playing</source>
        <translation>%1 joue</translation>
    </message>
    <message>
        <source>one more bomb at a time</source>
        <translation>une bombe de plus à la fois</translation>
    </message>
    <message>
        <source>one bomb fewer, but never less than one</source>
        <translation>une bombe de moins, mais toujours au moins une</translation>
    </message>
    <message>
        <source>blasts reach one cell further</source>
        <translation>une case de portée en plus</translation>
    </message>
    <message>
        <source>blasts reach one cell less, but never less than one</source>
        <translation>une case de portée en moins, mais toujours au moins une</translation>
    </message>
    <message>
        <source>blasts cross the whole map</source>
        <translation>les souffles traversent toute la carte</translation>
    </message>
    <message>
        <source>walk into a bomb to jump over it</source>
        <translation>marchez vers une bombe pour sauter par-dessus</translation>
    </message>
    <message>
        <source>walk into a bomb to send it sliding</source>
        <translation>marchez vers une bombe pour la faire glisser</translation>
    </message>
    <message>
        <source>blasts do no harm for a short while</source>
        <translation>les souffles sont sans effet un court moment</translation>
    </message>
    <message>
        <source>saves a last life, once in a game</source>
        <translation>sauve la dernière vie, une fois par partie</translation>
    </message>
    <message>
        <source>one more life</source>
        <translation>une vie de plus</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1. Lives: %2. Bombs free: %3 of %4. Range: %5. Bricks broken: %6.</source>
        <translation>%1. Vies&#xa0;: %2. Bombes libres&#xa0;: %3 sur %4. Portée&#xa0;: %5. Briques cassées&#xa0;: %6.</translation>
    </message>
    <message>
        <source>The Heart is spent.</source>
        <translation>Le Cœur a déjà servi.</translation>
    </message>
    <message>
        <source>Bomb phases of invincibility left: %1.</source>
        <translation>Phases d’explosion encore sans dégât&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>%1 runs out of time</source>
        <translation>%1 a épuisé son temps</translation>
    </message>
    <message>
        <source>no map has room for %1 players</source>
        <translation>aucune carte ne peut accueillir %1 joueurs</translation>
    </message>
    <message>
        <source>the seed is a whole number, or empty for a random one</source>
        <translation>la graine est un nombre entier, ou reste vide pour être tirée au hasard</translation>
    </message>
    <message>
        <source>%1 could not be started: check that it is built or installed</source>
        <translation>impossible de lancer %1&#xa0;: vérifiez qu’il est compilé ou installé</translation>
    </message>
    <message>
        <source>the log has reached its limit of %1 bytes: the rest is not kept</source>
        <translation>le journal a atteint sa limite de %1 octets&#xa0;: la suite n’est pas conservée</translation>
    </message>
    <message>
        <source>They part at step 0: they were set up differently.</source>
        <translation>Ils divergent à l’étape 0&#xa0;: leurs réglages diffèrent.</translation>
    </message>
    <message>
        <source>They part at step %1: the orders differ.</source>
        <translation>Ils divergent à l’étape %1&#xa0;: les ordres diffèrent.</translation>
    </message>
    <message>
        <source>They part at step %1: one of them stops before it.</source>
        <translation>Ils divergent à l’étape %1&#xa0;: l’un des deux s’arrête avant.</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>cannot read %1: it is not an ordinary file</source>
        <translation>impossible de lire %1&#xa0;: ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 bytes</source>
        <translation>%1 dépasse la limite de %2 octets</translation>
    </message>
    <message>
        <source>%1 already exists and is left as it is: choose another name, or remove it</source>
        <translation>%1 existe déjà et reste intact&#xa0;: choisissez un autre nom, ou supprimez-le</translation>
    </message>
    <message>
        <source>%1 is being written by another program</source>
        <translation>un autre programme est en train d’écrire %1</translation>
    </message>
    <message>
        <source>a passphrase is needed: run this in a terminal, or set %1</source>
        <translation>il faut une phrase secrète&#xa0;: lancez ceci dans un terminal, ou définissez %1</translation>
    </message>
    <message>
        <source>%1 does not hold a key: restore it from a backup, or remove it to get a new one</source>
        <translation>%1 ne contient pas de clé&#xa0;: restaurez-le depuis une sauvegarde, ou supprimez-le pour en obtenir une nouvelle</translation>
    </message>
    <message>
        <source>%1 already holds a profile: choose another folder</source>
        <translation>%1 contient déjà un profil&#xa0;: choisissez un autre dossier</translation>
    </message>
    <message>
        <source>Passphrase of %1:</source>
        <translation>Phrase secrète de %1&#xa0;:</translation>
    </message>
    <message>
        <source>cannot open the profile in %1: %2</source>
        <translation>impossible d’ouvrir le profil de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour: write it like #56b4f0</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur&#xa0;: écrivez-la comme #56b4f0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an email address</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse de courriel</translation>
    </message>
    <message>
        <source>there is already a profile called %1: choose another name</source>
        <translation>un profil s’appelle déjà %1&#xa0;: choisissez un autre nom</translation>
    </message>
    <message>
        <source>%1 holds no key that can be used: export the profile again</source>
        <translation>%1 ne contient aucune clé utilisable&#xa0;: exportez de nouveau le profil</translation>
    </message>
    <message>
        <source>this profile is already here, as %1</source>
        <translation>ce profil est déjà ici, sous le nom %1</translation>
    </message>
    <message>
        <source>it has format %1, which needs a later Ludostep</source>
        <translation>il est au format %1, qui demande un Ludostep plus récent</translation>
    </message>
    <message>
        <source>known player %1 is damaged</source>
        <translation>la fiche du joueur connu %1 est abîmée</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 est inutilisable&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not a Ludostep profile, or is damaged</source>
        <translation>%1 n’est pas un profil Ludostep, ou est abîmé</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text: save it again as UTF-8</source>
        <translation>%1 n’est pas un texte UTF-8&#xa0;: enregistrez-le de nouveau en UTF-8</translation>
    </message>
    <message>
        <source>a replay&apos;s notes may take at most %1 bytes</source>
        <translation>les notes d’un replay occupent au plus %1 octets</translation>
    </message>
    <message>
        <source>a note is one line of 1 to %1 bytes</source>
        <translation>une note tient sur une ligne de 1 à %1 octets</translation>
    </message>
    <message>
        <source>that is not this profile&apos;s passphrase</source>
        <translation>ce n’est pas la phrase secrète de ce profil</translation>
    </message>
    <message>
        <source>this profile&apos;s key file has been altered: restore it from a backup</source>
        <translation>le fichier de clé de ce profil a été modifié&#xa0;: restaurez-le depuis une sauvegarde</translation>
    </message>
    <message>
        <source>a passphrase needs %1 MiB of free memory</source>
        <translation>une phrase secrète demande %1 Mio de mémoire libre</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the file is not a Ludostep replay</source>
        <translation>le fichier n’est pas un replay de Ludostep</translation>
    </message>
    <message>
        <source>the file is cut short inside its header</source>
        <translation>le fichier est tronqué dans son en-tête</translation>
    </message>
    <message>
        <source>the file has format version %1, and this program reads up to version %2: update Ludostep</source>
        <translation>le fichier est au format %1, et ce programme lit jusqu’au format %2&#xa0;: mettez Ludostep à jour</translation>
    </message>
    <message>
        <source>the header fails its checksum</source>
        <translation>la somme de contrôle de l’en-tête est fausse</translation>
    </message>
    <message>
        <source>the header is wrong: %1</source>
        <translation>l’en-tête est incorrect&#xa0;: %1</translation>
    </message>
    <message>
        <source>there are bytes after the end entry</source>
        <translation>des octets suivent l’entrée de fin</translation>
    </message>
    <message>
        <source>the file is cut short after step %1</source>
        <translation>le fichier est tronqué après l’étape %1</translation>
    </message>
    <message>
        <source>after step %1, the frame at byte %2 fails its checksum</source>
        <translation>après l’étape %1, la somme de contrôle de la trame à l’octet %2 est fausse</translation>
    </message>
    <message>
        <source>after step %1, the frame at byte %2: %3</source>
        <translation>après l’étape %1, trame à l’octet %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>the match stops after step %1, without its end</source>
        <translation>la partie s’arrête après l’étape %1, sans sa fin</translation>
    </message>
    <message>
        <source>step %1: %2</source>
        <translation>étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>after step %1: %2</source>
        <translation>après l’étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the seal of %1 over step %2 does not hold: the file was changed</source>
        <translation>le sceau de %1 sur l’étape %2 est rompu&#xa0;: le fichier a été modifié</translation>
    </message>
    <message>
        <source>there is no file or folder %1</source>
        <translation>il n’y a ni fichier ni dossier %1</translation>
    </message>
    <message>
        <source>cannot read the folder %1: %2</source>
        <translation>impossible de lire le dossier %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 cannot be shown (%2): %3</source>
        <translation>impossible d’afficher %1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>there is no view &quot;%1&quot;: give a seat from 0 to %2, a player&apos;s name, spectator or all</source>
        <translation>il n’y a pas de vue «&#xa0;%1&#xa0;»&#xa0;: donnez une place de 0 à %2, le nom d’un joueur, spectator ou all</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Valide</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Abîmé</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergent</translation>
    </message>
    <message>
        <source>Forged</source>
        <translation>Falsifié</translation>
    </message>
    <message>
        <source>Too new</source>
        <translation>Trop récent</translation>
    </message>
    <message>
        <source>Not a replay</source>
        <translation>Pas un replay</translation>
    </message>
    <message>
        <source>there is no step %1: the replay has steps 0 to %2</source>
        <translation>il n’y a pas d’étape %1&#xa0;: le replay va de l’étape 0 à l’étape %2</translation>
    </message>
    <message>
        <source>another game: it is %1, not %2</source>
        <translation>autre jeu&#xa0;: c’est %1, et non %2</translation>
    </message>
    <message>
        <source>other rules: version %1, not %2</source>
        <translation>autres règles&#xa0;: version %1, et non %2</translation>
    </message>
    <message>
        <source>it has %1 seats, not %2</source>
        <translation>le nombre de places est %1, et non %2</translation>
    </message>
    <message>
        <source>another map: its &quot;%1&quot; differs from the assignment&apos;s &quot;%2&quot;</source>
        <translation>autre carte&#xa0;: sa carte «&#xa0;%1&#xa0;» diffère de celle du devoir, «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>other options: %1, not %2</source>
        <translation>autres options&#xa0;: %1, et non %2</translation>
    </message>
    <message>
        <source>it is a fork: some of its players carried on without the others</source>
        <translation>c’est une scission&#xa0;: certains joueurs ont continué sans les autres</translation>
    </message>
    <message>
        <source>it is a branch, taken from another match at step %1</source>
        <translation>c’est une variante, tirée d’une autre partie à l’étape %1</translation>
    </message>
    <message>
        <source>other opponents: it must be played against %1</source>
        <translation>autres adversaires&#xa0;: il faut jouer contre %1</translation>
    </message>
    <message>
        <source>another seed: it has %1, and must have %2</source>
        <translation>autre graine&#xa0;: elle vaut %1, et doit valoir %2</translation>
    </message>
    <message>
        <source>the key of the student&apos;s seat is not on the roster</source>
        <translation>la clé de la place de l’élève n’est pas sur la liste de la classe</translation>
    </message>
    <message>
        <source>the student&apos;s key did not seal the last step</source>
        <translation>la clé de l’élève n’a pas scellé la dernière étape</translation>
    </message>
    <message>
        <source>the teacher&apos;s host did not seal the last step</source>
        <translation>l’hôte de l’enseignant n’a pas scellé la dernière étape</translation>
    </message>
    <message>
        <source>the opponent in seat %1 claims to be %2, but did not play that bot&apos;s move at step %3</source>
        <translation>l’adversaire de la place %1 se dit %2, mais n’a pas joué le coup de ce robot à l’étape %3</translation>
    </message>
    <message>
        <source>the opponent in seat %1 claims a version of %2 that this program does not have</source>
        <translation>l’adversaire de la place %1 annonce une version de %2 que ce programme n’a pas</translation>
    </message>
    <message>
        <source>the student&apos;s seat was played by the built-in %1</source>
        <translation>la place de l’élève a été jouée par le robot intégré %1</translation>
    </message>
    <message>
        <source>a stand-in gave %1 of the student&apos;s %2 orders</source>
        <translation>un remplaçant a donné %1 des %2 ordres de l’élève</translation>
    </message>
    <message>
        <source>hints asked for: %1</source>
        <translation>conseils demandés&#xa0;: %1</translation>
    </message>
    <message>
        <source>the same orders as %1</source>
        <translation>les mêmes ordres que %1</translation>
    </message>
    <message>
        <source>the same orders as %1 and %2 more</source>
        <translation>les mêmes ordres que %1 (et %2 de plus)</translation>
    </message>
    <message>
        <source>it cannot be graded: %1</source>
        <translation>notation impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>this game would be refused: %1</source>
        <translation>cette partie serait refusée&#xa0;: %1</translation>
    </message>
    <message>
        <source>your games cannot be listed: %1</source>
        <translation>impossible de lister vos parties&#xa0;: %1</translation>
    </message>
    <message>
        <source>J</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <translation>R</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>a file may hold at most %1 dots</source>
        <translation>un fichier contient au plus %1 points («&#xa0;.&#xa0;»)</translation>
    </message>
    <message>
        <source>a log may hold at most %1 entries besides its steps</source>
        <translation>un journal contient au plus %1 entrées en plus de ses étapes</translation>
    </message>
    <message>
        <source>a log may hold at most %1 desync notes about one machine</source>
        <translation>un journal contient au plus %1 notes de désynchronisation sur une même machine</translation>
    </message>
    <message>
        <source>%1 takes %2 players, not %3</source>
        <translation>le jeu %1 se joue à %2, pas à %3</translation>
    </message>
    <message>
        <source>open one replay, two to compare, or their folder</source>
        <translation>ouvrez un replay, deux pour les comparer, ou leur dossier</translation>
    </message>
    <message>
        <source>this measure takes neither at_least nor at_most</source>
        <translation>cette mesure ne prend ni at_least ni at_most</translation>
    </message>
    <message>
        <source>all the orders of the student&apos;s seat are those of the built-in bot:%1</source>
        <translation>tous les ordres de la place de l’élève sont ceux du robot intégré bot:%1</translation>
    </message>
    <message>
        <source>the submitter&apos;s email is not on the roster</source>
        <translation>le courriel de la personne qui a rendu ce travail n’est pas sur la liste de la classe</translation>
    </message>
    <message>
        <source>it was played with a classmate&apos;s key</source>
        <translation>la partie a été jouée avec la clé d’un autre élève</translation>
    </message>
    <message>
        <source>it holds no .replay file; found: %1</source>
        <translation>il ne contient aucun fichier .replay&#xa0;; contenu&#xa0;: %1</translation>
    </message>
    <message>
        <source>the program&apos;s file %1 is not there</source>
        <translation>le fichier %1 du programme est introuvable</translation>
    </message>
    <message>
        <source>the program&apos;s file %1 cannot be read: check its permissions</source>
        <translation>le fichier %1 du programme est illisible&#xa0;: vérifiez ses droits</translation>
    </message>
    <message>
        <source>programs run as the user nobody, who cannot read %1: allow it with chmod -R a+rX</source>
        <translation>les programmes s’exécutent sous l’utilisateur nobody, qui ne peut pas lire %1&#xa0;: autorisez-le avec chmod -R a+rX</translation>
    </message>
    <message>
        <source>%1 is not executable: use chmod +x, or name its interpreter, as in cmd:python3 bot.py</source>
        <translation>%1 n’est pas exécutable&#xa0;: utilisez chmod +x, ou nommez son interpréteur, comme dans cmd:python3 bot.py</translation>
    </message>
    <message>
        <source>this program needs Java: install it with `sudo apt install default-jre-headless libjackson2-databind-java`</source>
        <translation>ce programme demande Java&#xa0;: installez-le avec `sudo apt install default-jre-headless libjackson2-databind-java`</translation>
    </message>
    <message>
        <source>there is no program called &quot;%1&quot; in %2: install it, or give its path, as in ./bot</source>
        <translation>aucun programme ne s’appelle «&#xa0;%1&#xa0;» dans %2&#xa0;: installez-le, ou donnez son chemin, comme ./bot</translation>
    </message>
    <message>
        <source>%1 has Windows line ends, which spoil its #! line</source>
        <translation>%1 a des fins de ligne Windows, qui faussent sa ligne #!</translation>
    </message>
    <message>
        <source>%1 needs the interpreter %2, which is not installed for it</source>
        <translation>%1 demande l’interpréteur %2, qui n’est pas installé pour lui</translation>
    </message>
    <message>
        <source>the sandbox did not start: %1</source>
        <translation>le bac à sable n’a pas démarré&#xa0;: %1</translation>
    </message>
    <message>
        <source>this machine ended it, perhaps for want of memory</source>
        <translation>cette machine l’a arrêté, peut-être par manque de mémoire</translation>
    </message>
    <message>
        <source>crashed: out of memory: its limit is %1 MiB</source>
        <translation>plantage&#xa0;: mémoire épuisée&#xa0;: sa limite est de %1 Mio</translation>
    </message>
    <message>
        <source>it could not be loaded</source>
        <translation>il n’a pas pu être chargé</translation>
    </message>
    <message>
        <source>cannot run %1: %2</source>
        <translation>impossible de lancer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The orders that you have prepared for later are not being saved: %1.</source>
        <translation>Les ordres que vous avez préparés pour la suite ne sont pas enregistrés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the audit of the deal names the student&apos;s machine as a cheat</source>
        <translation>le contrôle de la donne désigne la machine de l’étudiant comme tricheuse</translation>
    </message>
    <message>
        <source>steps for which the student&apos;s machine did not show what it had locked in: %1</source>
        <translation>étapes où la machine de l’étudiant n’a pas montré ce qu’elle avait verrouillé&#xa0;: %1</translation>
    </message>
    <message>
        <source>orders that were locked in but not allowed: %1</source>
        <translation>ordres verrouillés qui n’étaient pas permis&#xa0;: %1</translation>
    </message>
    <message>
        <source>that has no place in this match</source>
        <translation>cela n’a pas sa place dans cette partie</translation>
    </message>
    <message>
        <source>the log must say whether a machine that goes away has opened its pledge</source>
        <translation>le journal doit dire si une machine qui s’absente a ouvert son engagement</translation>
    </message>
    <message>
        <source>a bot cannot play for %1 while that hand is face down</source>
        <translation>un robot ne peut pas jouer pour %1 tant que cette main est cachée</translation>
    </message>
    <message>
        <source>the step is locked already</source>
        <translation>l’étape est déjà verrouillée</translation>
    </message>
    <message>
        <source>that secret has been given up already</source>
        <translation>ce secret a déjà été livré</translation>
    </message>
    <message>
        <source>the audit must come first</source>
        <translation>le contrôle de la donne doit venir d’abord</translation>
    </message>
    <message>
        <source>%1 is away, without showing what that machine had locked in</source>
        <translation>%1 s’absente sans montrer ce que sa machine avait verrouillé</translation>
    </message>
    <message>
        <source>%1 says that a false card was played, and calls for an audit</source>
        <translation>%1 affirme qu’une fausse carte a été jouée et demande un contrôle</translation>
    </message>
    <message>
        <source>The audit names a cheat, who loses: %1</source>
        <translation>Le contrôle désigne un tricheur, qui perd&#xa0;: %1</translation>
    </message>
    <message>
        <source>The hand of a player who is away is turned face up, for a bot to play</source>
        <translation>La main d’un joueur absent est retournée, pour qu’un robot la joue</translation>
    </message>
    <message>
        <source>All hands are turned face up, and the deal was fair</source>
        <translation>Toutes les mains sont retournées, et la donne était honnête</translation>
    </message>
    <message>
        <source>All hands are turned face up. Those of the players who are away cannot be read, and are dealt afresh</source>
        <translation>Toutes les mains sont retournées. Celles des joueurs absents sont illisibles et sont redistribuées</translation>
    </message>
    <message>
        <source>the deal is not the game&apos;s deck</source>
        <translation>la donne ne correspond pas au paquet du jeu</translation>
    </message>
    <message>
        <source>the step rolls dice that were not locked</source>
        <translation>l’étape lance des dés qui n’étaient pas verrouillés</translation>
    </message>
    <message>
        <source>this profile has joined the match from another machine, which plays its seats now</source>
        <translation>ce profil a rejoint la partie depuis une autre machine, qui joue désormais ses places</translation>
    </message>
    <message>
        <source>this profile is already at the table, on another machine: each player needs a profile of their own</source>
        <translation>ce profil est déjà à la table, sur une autre machine&#xa0;: chaque joueur doit avoir son propre profil</translation>
    </message>
    <message>
        <source>the deal was tampered with: a machine at this table runs a changed program</source>
        <translation>la donne a été truquée&#xa0;: une machine de cette table utilise un programme modifié</translation>
    </message>
    <message>
        <source>the host has started another match than the one that was drawn</source>
        <translation>l’hôte a lancé une autre partie que celle qui a été tirée</translation>
    </message>
    <message>
        <source>%1 did not follow the draw, and was sent away.</source>
        <translation>%1 n’a pas suivi le tirage et a dû quitter la table.</translation>
    </message>
    <message>
        <source>%1 is a face-down match that is not finished, so a branch would show its secrets</source>
        <translation>%1 est une partie à jeu caché qui n’est pas terminée&#xa0;: une variante en montrerait les secrets</translation>
    </message>
    <message>
        <source>The bot needs that player&apos;s hand. It opens once every player has asked, or the wait is over.</source>
        <translation>Le robot a besoin de la main de ce joueur. Elle s’ouvre quand tous l’ont demandé, ou à la fin de l’attente.</translation>
    </message>
    <message>
        <source>%1 locked in an order that is not allowed</source>
        <translation>%1 a verrouillé un ordre qui n’est pas permis</translation>
    </message>
    <message>
        <source>%1 has not signed this draw</source>
        <translation>%1 n’a pas signé ce tirage</translation>
    </message>
    <message>
        <source>the seed or the deck is not the one that was drawn</source>
        <translation>la graine ou le paquet n’est pas celui du tirage</translation>
    </message>
    <message>
        <source>it lacks the signature of %1</source>
        <translation>il manque la signature de %1</translation>
    </message>
    <message>
        <source>%1 has opened something other than its pledge</source>
        <translation>%1 a ouvert autre chose que son engagement</translation>
    </message>
    <message>
        <source>the orders are not those that were given</source>
        <translation>les ordres ne sont pas ceux qui ont été donnés</translation>
    </message>
    <message>
        <source>a lock needs a pledge from each voting machine</source>
        <translation>un verrou exige un engagement de chaque machine votante</translation>
    </message>
    <message>
        <source>only the machine itself, or a majority, can mark a machine away</source>
        <translation>seule la machine elle-même, ou une majorité, peut la déclarer absente</translation>
    </message>
    <message>
        <source>the hands are not those that the secrets give</source>
        <translation>les mains ne sont pas celles que donnent les secrets</translation>
    </message>
    <message>
        <source>nothing calls for that secret</source>
        <translation>rien ne justifie de livrer ce secret</translation>
    </message>
    <message>
        <source>a step needs the opening of each pledge, and a lock if rivals play at once</source>
        <translation>une étape exige l’ouverture de chaque engagement, et un verrou si des rivaux jouent en même temps</translation>
    </message>
    <message>
        <source>%1 gives up a part of the key to the hand of %2</source>
        <translation>%1 livre une part de la clé de la main de %2</translation>
    </message>
    <message>
        <source>the draw has been broken off too often</source>
        <translation>le tirage a été interrompu trop souvent</translation>
    </message>
    <message>
        <source>The draw was broken off, and starts again.</source>
        <translation>Le tirage a été interrompu et recommence.</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Face cachée</translation>
    </message>
    <message>
        <source>Face up: the deal was chosen</source>
        <translation>Face visible&#xa0;: la donne a été choisie</translation>
    </message>
    <message>
        <source>Face up: it plays on from a replay</source>
        <translation>Face visible&#xa0;: la partie reprend un replay</translation>
    </message>
    <message>
        <source>Face up: the seed was chosen</source>
        <translation>Face visible&#xa0;: la graine a été choisie</translation>
    </message>
    <message>
        <source>They part at step %1: the dice fell differently.</source>
        <translation>Ils divergent à l’étape %1&#xa0;: les dés sont tombés autrement.</translation>
    </message>
    <message>
        <source>Face down.</source>
        <translation>Face cachée.</translation>
    </message>
    <message>
        <source>The deal has not been checked yet.</source>
        <translation>La donne n’a pas encore été vérifiée.</translation>
    </message>
    <message>
        <source>The deal was checked.</source>
        <translation>La donne a été vérifiée.</translation>
    </message>
    <message>
        <source>The deal could not be checked, as a player was away.</source>
        <translation>La donne n’a pas pu être vérifiée, car un joueur était absent.</translation>
    </message>
    <message>
        <source>%1 cheated, and loses.</source>
        <translation>%1 a triché, et perd.</translation>
    </message>
    <message>
        <source>Steps that %1 locked in and did not open: %2.</source>
        <translation>Étapes que %1 a verrouillées sans les dévoiler&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 forfeited an order that was not allowed.</source>
        <translation>%1 a perdu un ordre qui n’était pas permis.</translation>
    </message>
    <message>
        <source>this match is face down and not finished, so playing on would show its secrets</source>
        <translation>cette partie est face cachée et n’est pas finie&#xa0;: la reprendre d’ici dévoilerait ses secrets</translation>
    </message>
    <message>
        <source>this match is face down and not finished, so it shows only what your own seats may see</source>
        <translation>cette partie est face cachée et n’est pas finie&#xa0;: elle ne montre que ce que vos propres places peuvent voir</translation>
    </message>
    <message>
        <source>%1 must end in .html for a web page, in .png or .svg for the position, or in .csv or .json for the moves</source>
        <translation>%1 doit finir par .html pour une page web, par .png ou .svg pour la position, ou par .csv ou .json pour les coups</translation>
    </message>
    <message>
        <source>%1 does not fit in a web page, even with only its first and last steps: send the replay itself</source>
        <translation>%1 ne tient pas dans une page web, même avec ses seules première et dernière étapes&#xa0;: envoyez le replay lui-même</translation>
    </message>
    <message>
        <source>%1 is not an .exe file: name its interpreter, as in cmd:py bot.py</source>
        <translation>%1 n’est pas un fichier .exe&#xa0;: nommez son interpréteur, comme dans cmd:py bot.py</translation>
    </message>
    <message>
        <source>this program needs Java 11 or later: install it, and add it to PATH</source>
        <translation>ce programme demande Java 11 ou plus récent&#xa0;: installez-le, et ajoutez-le au PATH</translation>
    </message>
    <message>
        <source>%1 hits %2 but does no damage</source>
        <translation>%1 touche %2 sans faire de dégâts</translation>
    </message>
    <message>
        <source>%1 turns %2° to port</source>
        <translation>%1 vire de %2° à bâbord</translation>
    </message>
    <message>
        <source>%1 turns %2° to starboard</source>
        <translation>%1 vire de %2° à tribord</translation>
    </message>
    <message>
        <source>%1 touches a reef</source>
        <translation>%1 frôle un récif</translation>
    </message>
    <message>
        <source>%1 and %2 touch</source>
        <translation>%1 et %2 se frôlent</translation>
    </message>
    <message>
        <source>%1 moves to col. %2, row %3</source>
        <translation>%1 va en col. %2, ligne %3</translation>
    </message>
    <message>
        <source>%1 Enter plays it.</source>
        <translation>%1 Entrée le joue.</translation>
    </message>
    <message>
        <source>Enter plays these actions and ends your turn. Backspace takes one back.</source>
        <translation>Entrée joue ces actions et finit votre tour. Retour arrière en annule une.</translation>
    </message>
    <message>
        <source>Keep moving: if you end your turn here, a blast will catch you.</source>
        <translation>Continuez&#xa0;: si vous finissez votre tour ici, un souffle vous touchera.</translation>
    </message>
    <message>
        <source>You are trapped: no safe cell is within reach.</source>
        <translation>Vous êtes pris au piège&#xa0;: aucune case sûre n’est à portée.</translation>
    </message>
    <message>
        <source>A bomb there would trap you: no safe cell would be within reach.</source>
        <translation>Une bombe ici vous piégerait&#xa0;: aucune case sûre ne serait à portée.</translation>
    </message>
    <message>
        <source>This bomb traps you! Backspace takes it back.</source>
        <translation>Cette bombe vous piège&#xa0;! Retour arrière l’annule.</translation>
    </message>
    <message>
        <source>A blast will catch you there! Backspace takes an action back.</source>
        <translation>Un souffle vous touchera ici&#xa0;! Retour arrière annule une action.</translation>
    </message>
    <message>
        <source>Trapped!</source>
        <translation>Piégé&#xa0;!</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take back the last action (Backspace)</source>
        <translation>Annuler la dernière action (Retour arrière)</translation>
    </message>
    <message>
        <source>Play these actions and end the turn (Enter or E)</source>
        <translation>Jouer ces actions et finir le tour (Entrée ou E)</translation>
    </message>
    <message>
        <source>No actions are left: end the turn with Enter, or take one back with Backspace.</source>
        <translation>Il ne reste aucune action&#xa0;: Entrée finit le tour, Retour arrière en annule une.</translation>
    </message>
    <message>
        <source>You have done nothing yet. To stay where you are, press E.</source>
        <translation>Vous n’avez encore rien fait. Pour rester sur place, appuyez sur E.</translation>
    </message>
    <message>
        <source>moves taken back: %1</source>
        <translation>coups repris&#xa0;: %1</translation>
    </message>
    <message>
        <source>pauses of the clock: %1</source>
        <translation>pauses de la pendule&#xa0;: %1</translation>
    </message>
    <message>
        <source>Turns to spare, or damage dealt in a battle</source>
        <translation>Tours restants, ou dégâts infligés dans une bataille</translation>
    </message>
    <message>
        <source>%1 takes back a move</source>
        <translation>%1 reprend un coup</translation>
    </message>
    <message>
        <source>%1 pauses the clock</source>
        <translation>%1 met la pendule en pause</translation>
    </message>
    <message>
        <source>Knows the game, but often plays the first move that tempts it.</source>
        <translation>Connaît le jeu, mais joue souvent le premier coup qui le tente.</translation>
    </message>
    <message>
        <source>Plays its best ideas out in its head before it chooses.</source>
        <translation>Joue ses meilleures idées dans sa tête avant de choisir.</translation>
    </message>
    <message>
        <source>it is not a replay that can be played</source>
        <translation>ce n’est pas un replay que l’on peut rejouer</translation>
    </message>
    <message>
        <source>this face-down match is not over, and a review would give its secrets away: finish it first</source>
        <translation>cette partie face cachée n’est pas finie, et une analyse en révélerait les secrets&#xa0;: terminez-la d’abord</translation>
    </message>
    <message>
        <source>the review was cancelled</source>
        <translation>l’analyse a été annulée</translation>
    </message>
    <message>
        <source>a move can be taken back only while the game goes on</source>
        <translation>un coup ne peut être repris que tant que la partie continue</translation>
    </message>
    <message>
        <source>a move cannot be taken back in a match of several computers</source>
        <translation>un coup ne peut pas être repris dans une partie à plusieurs ordinateurs</translation>
    </message>
    <message>
        <source>a game that was begun with Ludostep 1.0 cannot take a move back</source>
        <translation>une partie commencée avec Ludostep 1.0 ne permet pas de reprendre un coup</translation>
    </message>
    <message>
        <source>there is no move to take back</source>
        <translation>il n’y a aucun coup à reprendre</translation>
    </message>
    <message>
        <source>a resignation or a program&apos;s failure cannot be taken back</source>
        <translation>on ne peut pas revenir sur un abandon ni sur la panne d’un programme</translation>
    </message>
    <message>
        <source>the replay is still being read: try again in a moment</source>
        <translation>le replay est encore en cours de lecture&#xa0;: réessayez dans un instant</translation>
    </message>
    <message>
        <source>a mean needs a list or a count of seeds</source>
        <translation>une moyenne demande une liste ou un nombre de graines</translation>
    </message>
    <message>
        <source>the roster has no keys, and nothing else says whose it is</source>
        <translation>la liste de la classe ne contient pas de clés, et rien d’autre n’indique de qui est ce travail</translation>
    </message>
    <message>
        <source>it was played under a classmate&apos;s name</source>
        <translation>la partie a été jouée sous le nom d’un autre élève</translation>
    </message>
    <message>
        <source>a classmate handed in a replay with the same key</source>
        <translation>un autre élève a rendu une partie signée de la même clé</translation>
    </message>
    <message>
        <source>the ace</source>
        <translation>l’as</translation>
    </message>
    <message>
        <source>the jack</source>
        <translation>le valet</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>la dame</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>le roi</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>le %1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de trèfle</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de carreau</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de cœur</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de pique</translation>
    </message>
    <message>
        <source>Joins its row: %1</source>
        <translation>Rejoint sa rangée&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1 a quitté la table.</translation>
    </message>
    <message>
        <source>a series has at most %1 maps</source>
        <translation>une série compte au plus %1 cartes</translation>
    </message>
    <message>
        <source>the maps of a series may take %1 bytes together, and these take %2</source>
        <translation>les cartes d’une série peuvent occuper %1 octets en tout, et celles-ci en occupent %2</translation>
    </message>
    <message>
        <source>%1. If this machine restarts, it will forget the score.</source>
        <translation>%1. Si cette machine redémarre, elle oubliera les points.</translation>
    </message>
    <message>
        <source>a stage needs orders or a goal</source>
        <translation>une étape doit avoir des ordres (orders) ou un but (goal)</translation>
    </message>
    <message>
        <source>the view has no field %1</source>
        <translation>la vue n’a pas de champ %1</translation>
    </message>
    <message>
        <source>Time ran out. Your order was fatal, so it was not given.</source>
        <translation>Le temps est écoulé. Votre ordre était fatal&#xa0;: il n’a pas été donné.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted: check that its folder can be written</source>
        <translation>%1 ne peut pas être supprimé&#xa0;: vérifiez que son dossier est accessible en écriture</translation>
    </message>
    <message>
        <source>%1 starts with a byte order mark, which spoils its #! line</source>
        <translation>%1 commence par une marque d’ordre des octets (BOM), qui fausse sa ligne #!</translation>
    </message>
    <message>
        <source>the match has started, and this key holds no seat in it. If you were playing, use the same profile. Otherwise the table is full, but you can watch</source>
        <translation>la partie a commencé, et cette clé n’y a pas de place. Si vous y jouiez, reprenez le même profil. Sinon la table est complète, mais vous pouvez regarder</translation>
    </message>
    <message>
        <source>no table answers at %1: check the address and the port, which `ludostep find` lists, and that no firewall blocks UDP</source>
        <translation>aucune table ne répond à %1&#xa0;: vérifiez l’adresse et le port, que donne `ludostep find`, et qu’aucun pare-feu ne bloque UDP</translation>
    </message>
    <message>
        <source>%1 is back at the table.</source>
        <translation>%1 est de retour à la table.</translation>
    </message>
    <message>
        <source>move %1.</source>
        <translation>avancez %1.</translation>
    </message>
    <message>
        <source>kick the bomb %1.</source>
        <translation>poussez la bombe %1.</translation>
    </message>
    <message>
        <source>lay a bomb underfoot.</source>
        <translation>posez une bombe sous vos pieds.</translation>
    </message>
    <message>
        <source>lay a bomb %1.</source>
        <translation>posez une bombe %1.</translation>
    </message>
    <message>
        <source>end the turn.</source>
        <translation>finissez le tour.</translation>
    </message>
    <message>
        <source>stay where you are.</source>
        <translation>ne bougez pas.</translation>
    </message>
</context>
<context>
    <name>levels</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
</context>
<context>
    <name>ludo::AdmissionPage</name>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Watch instead</source>
        <translation>Re&amp;garder plutôt</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Cela n’a pas marché</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>That was not the right one.</source>
        <translation>Ce n’était pas le bon.</translation>
    </message>
    <message>
        <source>Ask its host.</source>
        <translation>Demandez-le à son hôte.</translation>
    </message>
    <message>
        <source>This table has a password</source>
        <translation>Cette table a un mot de passe</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrer</translation>
    </message>
</context>
<context>
    <name>ludo::AssignmentPage</name>
    <message>
        <source>Play to the end, then choose Save for hand-in.</source>
        <translation>Jouez jusqu’au bout, puis choisissez «&#xa0;Préparer le rendu&#xa0;».</translation>
    </message>
    <message>
        <source>An assignment in %1, against %2</source>
        <translation>Devoir&#xa0;: %1, contre %2</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Vos parties</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 pts</translation>
    </message>
    <message>
        <source>Hand in a game for each seed: your grade is their mean.</source>
        <translation>Rendez une partie par graine&#xa0;: votre note est leur moyenne.</translation>
    </message>
    <message>
        <source>The best game that you hand in counts.</source>
        <translation>La meilleure partie rendue compte.</translation>
    </message>
    <message>
        <source>Only a game at your teacher&apos;s table counts. Join it from the home screen, then come back here to save it.</source>
        <translation>Seule compte une partie à la table de votre enseignant. Rejoignez-la depuis l’accueil, puis revenez ici pour préparer le rendu.</translation>
    </message>
    <message>
        <source>Play to the end, without resigning</source>
        <translation>Jouer jusqu’au bout, sans abandonner</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Steps %1</source>
        <translation>Étapes %1</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>S’&amp;entraîner</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Graine</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Any, unless you were given one</source>
        <translation>Libre, sauf consigne</translation>
    </message>
    <message>
        <source>A seed is a whole number, such as 11.</source>
        <translation>Une graine est un nombre entier, comme 11.</translation>
    </message>
    <message>
        <source>%1 of %2 points</source>
        <translation>Points&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>d MMM, HH:mm</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Save for hand-in…</source>
        <translation>Préparer le rendu…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Save for hand-in</source>
        <translation>Préparer le rendu</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Replays (*.replay)</translation>
    </message>
    <message>
        <source>Saved as %1. Hand in that file: it earns %2 of %3 points.</source>
        <translation>Enregistré sous %1. Rendez ce fichier&#xa0;: il vaut %2 sur %3.</translation>
    </message>
    <message>
        <source>Another window was using your key, so this game has a different one. If your teacher has a roster of keys, close that window and play again.</source>
        <translation>Une autre fenêtre utilisait votre clé&#xa0;: cette partie en a donc une autre. Si votre enseignant tient une liste des clés, fermez cette fenêtre-là et rejouez.</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Gagner la partie</translation>
    </message>
    <message>
        <source>Your grade is the mean of your best games on different seeds. Games needed: %1.</source>
        <translation>Votre note est la moyenne de vos meilleures parties sur des graines différentes. Parties à rendre&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>ludo::Board</name>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mieux&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Conseil&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ludo::CardView</name>
    <message>
        <source>Passphrase</source>
        <translation>Phrase secrète</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Clé publique</translation>
    </message>
    <message>
        <source>It shows that a replay is yours, and is safe to share. A teacher may ask for it for the class&apos;s roster.</source>
        <translation>Elle prouve qu’un replay est le vôtre, et se partage sans risque. Un enseignant peut la demander pour la liste de sa classe.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>The public key is copied.</source>
        <translation>La clé publique est copiée.</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>&amp;Sign in</source>
        <translation>&amp;Se connecter</translation>
    </message>
    <message>
        <source>Export the profile</source>
        <translation>Exporter le profil</translation>
    </message>
    <message>
        <source>Profiles (*.ludoprofile)</source>
        <translation>Profils (*.ludoprofile)</translation>
    </message>
    <message>
        <source>Saved as %1. Its key is locked with the profile&apos;s passphrase.</source>
        <translation>Enregistré sous %1. Sa clé est protégée par la phrase secrète du profil.</translation>
    </message>
    <message>
        <source>Saved as %1. Keep it private: whoever has it can play as you.</source>
        <translation>Enregistré sous %1. Gardez-le pour vous&#xa0;: quiconque l’a peut jouer en votre nom.</translation>
    </message>
</context>
<context>
    <name>ludo::ChatBox</name>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Chat message</source>
        <translation>Message de discussion</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Écrivez un message…</translation>
    </message>
</context>
<context>
    <name>ludo::CoverPage</name>
    <message>
        <source>Show my view</source>
        <translation>Voir mon jeu</translation>
    </message>
    <message>
        <source>Key: Enter</source>
        <translation>Touche&#xa0;: Entrée</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Les autres, ne regardez pas.</translation>
    </message>
    <message>
        <source>Pass the screen to %1</source>
        <translation>Passez l’écran à %1</translation>
    </message>
</context>
<context>
    <name>ludo::EndingPanel</name>
    <message>
        <source>See each side&apos;s chances, and the moves that cost most</source>
        <translation>Voir les chances de chaque camp, et les coups qui ont coûté le plus</translation>
    </message>
    <message>
        <source>&amp;Watch replay</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Save for hand-in…</source>
        <translation>Préparer &amp;le rendu…</translation>
    </message>
    <message>
        <source>&amp;Back to the lobby</source>
        <translation>&amp;Retour au salon</translation>
    </message>
    <message>
        <source>&amp;Not yet</source>
        <translation>&amp;Pas encore</translation>
    </message>
    <message>
        <source>&amp;Next match</source>
        <translation>&amp;Partie suivante</translation>
    </message>
    <message>
        <source>Accept the &amp;rematch</source>
        <translation>Accepter la &amp;revanche</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Change game…</source>
        <translation>&amp;Changer de jeu…</translation>
    </message>
    <message>
        <source>L&amp;obby</source>
        <translation>&amp;Salon</translation>
    </message>
    <message>
        <source>Another game, map, rules or seats, with the same people</source>
        <translation>Changer de jeu, de carte, de règles ou de places, avec les mêmes personnes</translation>
    </message>
    <message>
        <source>R&amp;eview</source>
        <translation>&amp;Analyser</translation>
    </message>
    <message>
        <source>Share as a web &amp;page…</source>
        <translation>Partager en page &amp;web…</translation>
    </message>
</context>
<context>
    <name>ludo::FatalQuestion</name>
    <message>
        <source>This order is fatal</source>
        <translation>Cet ordre est fatal</translation>
    </message>
    <message>
        <source>It would put you out of the game, and you still have a way to stay in.</source>
        <translation>Il vous éliminerait, alors que vous pouvez encore rester en jeu.</translation>
    </message>
    <message>
        <source>Go back (Enter)</source>
        <translation>Revenir (Entrée)</translation>
    </message>
    <message>
        <source>Play it anyway (Y)</source>
        <translation>Jouer quand même (Y)</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Prévision&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ludo::GameTile</name>
    <message>
        <source>%1–%2 players</source>
        <translation>%1 à %2 joueurs</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play %1 against bots</source>
        <translation>Jouer contre des robots&#xa0;: %1</translation>
    </message>
    <message>
        <source>Start now, against bots</source>
        <translation>Commencer tout de suite, contre des robots</translation>
    </message>
    <message>
        <source>Host…</source>
        <translation>Héberger…</translation>
    </message>
    <message>
        <source>Host %1</source>
        <translation>Créer une table&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 joueurs</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Régler…</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>Régler %1</translation>
    </message>
    <message>
        <source>Choose the map, the rules and the players on this computer</source>
        <translation>Choisir la carte, les règles et les joueurs sur cet ordinateur</translation>
    </message>
    <message>
        <source>Open a table for other computers on the LAN</source>
        <translation>Ouvrir une table aux autres ordinateurs du réseau local</translation>
    </message>
    <message>
        <source>Learn in 5 min</source>
        <translation>Apprendre en 5 min</translation>
    </message>
    <message>
        <source>Learn %1</source>
        <translation>Apprendre à jouer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ludo::HistoryPage</name>
    <message>
        <source>Every game that you play or watch is kept here.</source>
        <translation>Chaque partie que vous jouez ou regardez est gardée ici.</translation>
    </message>
    <message>
        <source>Finish a game to see your wins.</source>
        <translation>Terminez une partie pour voir vos victoires.</translation>
    </message>
    <message>
        <source>Nobody yet.</source>
        <translation>Personne pour l’instant.</translation>
    </message>
    <message>
        <source>Reading your replays…</source>
        <translation>Lecture de vos replays…</translation>
    </message>
    <message>
        <source>Show &amp;more</source>
        <translation>Voir &amp;plus</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Wins by game</source>
        <translation>Victoires par jeu</translation>
    </message>
    <message>
        <source>Against each opponent</source>
        <translation>Face à chaque adversaire</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Parties&#xa0;: %1</translation>
    </message>
    <message>
        <source>Replays still to read: %1</source>
        <translation>Replays restant à lire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Files left out, as they do not verify: %1</source>
        <translation>Fichiers écartés car invalides&#xa0;: %1</translation>
    </message>
    <message>
        <source>A later Ludostep wrote the index, so it is left as it is.</source>
        <translation>L’index vient d’un Ludostep plus récent&#xa0;: il reste donc intact.</translation>
    </message>
    <message>
        <source>The index cannot be saved in your profile&apos;s folder.</source>
        <translation>L’index ne peut pas être enregistré dans le dossier de votre profil.</translation>
    </message>
    <message>
        <source>★ Won</source>
        <translation>★ Gagnée</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Ranked %1 of %2</source>
        <translation>Rang %1 sur %2</translation>
    </message>
    <message>
        <source>Played by your bots</source>
        <translation>Jouée par vos robots</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Regardée</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contre %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
</context>
<context>
    <name>ludo::HomePage</name>
    <message>
        <source>Address of a table</source>
        <translation>Adresse d’une table</translation>
    </message>
    <message>
        <source>Or an address, such as 192.168.1.20</source>
        <translation>Ou une adresse&#xa0;: 192.168.1.20</translation>
    </message>
    <message>
        <source>No table yet. One that someone hosts shows up here by itself.</source>
        <translation>Aucune table pour l’instant. Elles s’afficheront ici d’elles-mêmes.</translation>
    </message>
    <message>
        <source>A game that you leave waits for you here.</source>
        <translation>Une partie que vous quittez vous attend ici.</translation>
    </message>
    <message>
        <source>On the LAN</source>
        <translation>Sur le réseau local</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>Play against bots, around one screen, or over the LAN</source>
        <translation>Contre des robots, autour d’un écran ou en réseau local</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>%1 of %2 seats taken</source>
        <translation>Places prises&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>%1, hosted by %2</source>
        <translation>%1, chez %2</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>d MMM, HH:mm</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>&amp;Assignment…</source>
        <translation>De&amp;voir…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Mes parties</translation>
    </message>
    <message>
        <source>P&amp;rofiles</source>
        <translation>&amp;Profils</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>After match %1 of %2</source>
        <translation>Après la partie %1 sur %2</translation>
    </message>
    <message>
        <source>%1 has the table open.</source>
        <translation>La table est ouverte chez %1.</translation>
    </message>
    <message>
        <source>One player resumes, and the others join.</source>
        <translation>Un joueur reprend, les autres le rejoignent.</translation>
    </message>
</context>
<context>
    <name>ludo::HostPage</name>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Play on this &amp;computer</source>
        <translation>Jouer sur &amp;cet ordinateur</translation>
    </message>
    <message>
        <source>&amp;Open to the LAN</source>
        <translation>&amp;Ouvrir au réseau</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;Seats</source>
        <translation>&amp;Places</translation>
    </message>
    <message>
        <source>The same seed gives the same deal and the same dice.</source>
        <translation>La même graine donne la même donne et les mêmes dés.</translation>
    </message>
    <message>
        <source>On the LAN</source>
        <translation>Sur le réseau local</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Mot de passe</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>How long the seat of a player who is away waits before a bot plays it.</source>
        <translation>Le temps pendant lequel la place d’un joueur absent l’attend, avant qu’un robot ne la joue.</translation>
    </message>
    <message>
        <source>A bot stands in after</source>
        <translation>Relève par un robot</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Add a map &amp;file…</source>
        <translation>Ajouter un &amp;fichier…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>With bots, programs or people who share this screen</source>
        <translation>Avec des robots, des programmes ou des personnes autour de cet écran</translation>
    </message>
    <message>
        <source>Add a map file</source>
        <translation>Ajouter un fichier de cartes</translation>
    </message>
    <message>
        <source>No map in that file has room for %1 players.</source>
        <translation>Aucune carte de ce fichier ne peut accueillir %1 joueurs.</translation>
    </message>
    <message>
        <source>Ga&amp;me</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>Bots&apos; &amp;level</source>
        <translation>&amp;Niveau des robots</translation>
    </message>
    <message>
        <source>Whether a player may ask what the best bot would do.</source>
        <translation>Un joueur peut-il demander ce que ferait le meilleur robot&#xa0;?</translation>
    </message>
    <message>
        <source>Allow h&amp;ints</source>
        <translation>Con&amp;seils permis</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Appliquer</translation>
    </message>
    <message>
        <source>&amp;Choose the players…</source>
        <translation>&amp;Choisir les joueurs…</translation>
    </message>
    <message>
        <source>&amp;Play against bots</source>
        <translation>&amp;Jouer contre les robots</translation>
    </message>
    <message>
        <source>A series of %1 matches: %2</source>
        <translation>Une série de %1 parties&#xa0;: %2</translation>
    </message>
    <message>
        <source>The framed map is played. Tick several maps to play a series.</source>
        <translation>La carte encadrée est jouée. Cochez plusieurs cartes pour jouer une série.</translation>
    </message>
</context>
<context>
    <name>ludo::LessonPage</name>
    <message>
        <source>That was not played. %1</source>
        <translation>Ce coup n’a pas été joué. %1</translation>
    </message>
    <message>
        <source>Your turn is ready. Press Enter to end it.</source>
        <translation>Votre tour est prêt. Appuyez sur Entrée pour le finir.</translation>
    </message>
    <message>
        <source>Enter gives the order that the board marks. Ask again for the next one.</source>
        <translation>Entrée joue le coup marqué sur le plateau. Redemandez pour le suivant.</translation>
    </message>
    <message>
        <source>No order leads on from here. Go back, and try another way.</source>
        <translation>Aucun coup ne permet d’avancer. Revenez en arrière, et essayez autrement.</translation>
    </message>
</context>
<context>
    <name>ludo::LessonPanel</name>
    <message>
        <source>Steps done</source>
        <translation>Étapes franchies</translation>
    </message>
    <message>
        <source>Draws the next order on the board</source>
        <translation>Dessine le prochain coup sur le plateau</translation>
    </message>
    <message>
        <source>Goes back to the start of this step, or to the step before</source>
        <translation>Revient au début de cette étape, ou à l’étape précédente</translation>
    </message>
    <message>
        <source>&amp;Play a real game</source>
        <translation>&amp;Jouer une vraie partie</translation>
    </message>
    <message>
        <source>First lesson: %1</source>
        <translation>Première leçon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Mouse: %1</source>
        <translation>Souris&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keyboard: %1</source>
        <translation>Clavier&#xa0;: %1</translation>
    </message>
    <message>
        <source>That did not work out, and here it costs you nothing. Have another go.</source>
        <translation>C’est raté, mais ici cela ne coûte rien. Réessayez.</translation>
    </message>
    <message>
        <source>Show me (F2)</source>
        <translation>Montrez-moi (F2)</translation>
    </message>
    <message>
        <source>&amp;Try this step again</source>
        <translation>R&amp;efaire cette étape</translation>
    </message>
    <message>
        <source>&amp;Play a game against Easy</source>
        <translation>&amp;Jouer une partie en Facile</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Re&amp;commencer</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Quitter</translation>
    </message>
</context>
<context>
    <name>ludo::LibraryModel</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
</context>
<context>
    <name>ludo::LibraryPage</name>
    <message>
        <source>Search by game, player, date, verdict or file</source>
        <translation>Chercher un jeu, un joueur, une date, un verdict ou un fichier</translation>
    </message>
    <message>
        <source>Search the replays</source>
        <translation>Chercher dans les replays</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>Ouvrir un replay…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Verifying: %1 of %2</source>
        <translation>Vérification&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Shown: %1 of %2. Select two to compare them.</source>
        <translation>Affichés&#xa0;: %1 sur %2. Sélectionnez-en deux pour les comparer.</translation>
    </message>
    <message>
        <source>No replays here yet.
Drop a replay or a folder on this window, or open one above.</source>
        <translation>Aucun replay ici pour l’instant.
Déposez un replay ou un dossier sur cette fenêtre, ou ouvrez-en un ci-dessus.</translation>
    </message>
    <message>
        <source>No replay matches.</source>
        <translation>Aucun replay ne correspond.</translation>
    </message>
</context>
<context>
    <name>ludo::LobbyPage</name>
    <message>
        <source>Map: %1</source>
        <translation>Carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The usual rules</source>
        <translation>Les règles habituelles</translation>
    </message>
    <message>
        <source>Fill with &amp;bots</source>
        <translation>Compléter par des ro&amp;bots</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>%1, hosted by %2</source>
        <translation>%1, chez %2</translation>
    </message>
    <message>
        <source>Others find this table on their home screen, or join it at %1</source>
        <translation>Les autres voient cette table sur leur accueil, ou la rejoignent à l’adresse %1</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Plays on from step %1 of %2</source>
        <translation>Repart de l’étape %1 de %2</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>Spectateurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Say when you are ready.</source>
        <translation>Signalez quand vous êtes prêt.</translation>
    </message>
    <message>
        <source>Waiting for one more player.</source>
        <translation>On attend encore un joueur.</translation>
    </message>
    <message>
        <source>Waiting for %1 more players.</source>
        <translation>On attend encore %1 joueurs.</translation>
    </message>
    <message>
        <source>Not ready yet: %1</source>
        <translation>On attend encore&#xa0;: %1</translation>
    </message>
    <message>
        <source>Everyone is ready.</source>
        <translation>Tout le monde est prêt.</translation>
    </message>
    <message>
        <source>Waiting for %1 to start.</source>
        <translation>%1 va lancer la partie.</translation>
    </message>
    <message>
        <source>In real time, each person needs a computer of their own.</source>
        <translation>En temps réel, il faut un ordinateur par personne.</translation>
    </message>
    <message>
        <source>Not &amp;ready</source>
        <translation>Pas &amp;prêt</translation>
    </message>
    <message>
        <source>I am &amp;ready</source>
        <translation>Je suis &amp;prêt</translation>
    </message>
    <message>
        <source>No computer can read another&apos;s cards or orders early, or foresee the dice.</source>
        <translation>Aucun ordinateur ne peut lire à l’avance les cartes ou les ordres d’un autre, ni prévoir les dés.</translation>
    </message>
    <message>
        <source>Every computer can work out every hand and roll.</source>
        <translation>Chaque ordinateur peut calculer toutes les mains et tous les dés.</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Sans conseils</translation>
    </message>
    <message>
        <source>&amp;Change game, map or rules…</source>
        <translation>Changer de &amp;jeu, de carte ou de règles…</translation>
    </message>
    <message>
        <source>R&amp;eview the last match</source>
        <translation>&amp;Analyser la dernière partie</translation>
    </message>
    <message>
        <source>Only one player resumes a series. If someone else has resumed it too, press Leave, and join their table from the home screen.</source>
        <translation>Un seul joueur reprend une série. Si quelqu’un d’autre l’a reprise aussi, cliquez sur Quitter, puis rejoignez sa table depuis l’accueil.</translation>
    </message>
</context>
<context>
    <name>ludo::MainWindow</name>
    <message>
        <source>Open an assignment</source>
        <translation>Ouvrir un devoir</translation>
    </message>
    <message>
        <source>Assignments (*.toml);;All files (*)</source>
        <translation>Devoirs (*.toml);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The whole window changes language once you are back at the home screen.</source>
        <translation>Toute la fenêtre changera de langue à votre retour à l’accueil.</translation>
    </message>
    <message>
        <source>Delete “%1”? It goes to the trash, if there is one.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;? La partie ira à la corbeille, s’il y en a une.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Keep it</source>
        <translation>La &amp;garder</translation>
    </message>
</context>
<context>
    <name>ludo::MatchController</name>
    <message>
        <source>Connecting to %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>Reading the replay…</source>
        <translation>Lecture du replay…</translation>
    </message>
    <message>
        <source>Setting the table…</source>
        <translation>Préparation de la table…</translation>
    </message>
    <message>
        <source>Opening the saved game…</source>
        <translation>Ouverture de la partie enregistrée…</translation>
    </message>
</context>
<context>
    <name>ludo::MatchPage</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>How to play (F1)</source>
        <translation>Comment jouer (F1)</translation>
    </message>
    <message>
        <source>Time left in this turn</source>
        <translation>Temps restant pour ce tour</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>What the best bot would do (F2). The replay notes it.</source>
        <translation>Ce que ferait le meilleur robot (F2). Le replay en garde la trace.</translation>
    </message>
    <message>
        <source>Go straight to the latest position</source>
        <translation>Aller directement à la dernière position</translation>
    </message>
    <message>
        <source>This screen cannot follow the match: %1</source>
        <translation>Cet écran ne peut pas suivre la partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Every machine has saved this report. Yours is %1</source>
        <translation>Chaque machine a enregistré ce rapport. Le vôtre est %1</translation>
    </message>
    <message>
        <source>Show the report</source>
        <translation>Voir le rapport</translation>
    </message>
    <message>
        <source>%1, do you give up this game? You can stay and watch.</source>
        <translation>%1, abandonnez-vous cette partie&#xa0;? Vous pourrez rester la regarder.</translation>
    </message>
    <message>
        <source>&amp;Yes, resign</source>
        <translation>&amp;Oui, abandonner</translation>
    </message>
    <message>
        <source>&amp;Keep playing</source>
        <translation>&amp;Continuer à jouer</translation>
    </message>
    <message>
        <source>The replay is not being saved.</source>
        <translation>Le replay n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Enregistrer le replay</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Replays (*.replay)</translation>
    </message>
    <message>
        <source>Let a &amp;bot stand in now</source>
        <translation>Faire jouer un ro&amp;bot</translation>
    </message>
    <message>
        <source>&amp;Continue without them</source>
        <translation>Continuer &amp;sans attendre</translation>
    </message>
    <message>
        <source>The game is saved, and you can come back to it.</source>
        <translation>La partie est enregistrée, et vous pourrez y revenir.</translation>
    </message>
    <message>
        <source>The hash of the whole game, which all machines compare at every step: %1</source>
        <translation>L’empreinte de toute la partie, que les machines comparent à chaque étape&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Watch replay</source>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>Go back to before your last move (Ctrl+Z). The replay notes it.</source>
        <translation>Revenir avant votre dernier coup (Ctrl+Z). Le replay en garde la trace.</translation>
    </message>
    <message>
        <source>Hints are not allowed at this table.</source>
        <translation>Les conseils ne sont pas permis à cette table.</translation>
    </message>
    <message>
        <source>A move can be taken back only when no other computer plays or watches.</source>
        <translation>On ne peut annuler un coup que si aucun autre ordinateur ne joue ni ne regarde.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The clock stands still while the guide is open.</source>
        <translation>Le temps est suspendu tant que le guide est ouvert.</translation>
    </message>
    <message>
        <source>Stop the clock, or start it again (Ctrl+P). The replay notes it.</source>
        <translation>Suspendre le temps, ou le relancer (Ctrl+P). Le replay en garde la trace.</translation>
    </message>
    <message>
        <source>Paused for the guide</source>
        <translation>En pause&#xa0;: guide ouvert</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Annuler un coup</translation>
    </message>
    <message>
        <source>Your resignation takes effect at your next turn. Stay at the table until then.</source>
        <translation>Votre abandon prendra effet à votre prochain tour. Restez à la table jusque-là.</translation>
    </message>
</context>
<context>
    <name>ludo::MovesPanel</name>
    <message>
        <source>Whose moves</source>
        <translation>Auteur des coups</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Search the moves</source>
        <translation>Chercher dans les coups</translation>
    </message>
    <message>
        <source>All seats</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s’est encore rien passé.</translation>
    </message>
    <message>
        <source>No move matches.</source>
        <translation>Aucun coup ne correspond.</translation>
    </message>
    <message>
        <source>Reading the moves…</source>
        <translation>Lecture des coups…</translation>
    </message>
</context>
<context>
    <name>ludo::NotesPanel</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>A new note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>Pin note</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Notes are kept beside the replay, in %1. Send both files to pass them on.</source>
        <translation>Les notes sont gardées à côté du replay, dans %1. Envoyez les deux fichiers pour les partager.</translation>
    </message>
    <message>
        <source>The notes cannot be used: %1</source>
        <translation>Les notes sont inutilisables&#xa0;: %1</translation>
    </message>
    <message>
        <source>A note on step %1</source>
        <translation>Une note sur l’étape %1</translation>
    </message>
</context>
<context>
    <name>ludo::OptionsForm</name>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
</context>
<context>
    <name>ludo::PastBoardView</name>
    <message>
        <source>An earlier position</source>
        <translation>Une position antérieure</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Key: Left</source>
        <translation>Touche&#xa0;: Gauche</translation>
    </message>
    <message>
        <source>Key: Right</source>
        <translation>Touche&#xa0;: Droite</translation>
    </message>
    <message>
        <source>Key: Esc</source>
        <translation>Touche&#xa0;: Échap</translation>
    </message>
    <message>
        <source>Looking back at the start</source>
        <translation>Retour sur le début</translation>
    </message>
    <message>
        <source>Looking back at step %1</source>
        <translation>Retour sur l’étape %1</translation>
    </message>
</context>
<context>
    <name>ludo::Preferences</name>
    <message>
        <source>&amp;Light theme</source>
        <translation>Thème &amp;clair</translation>
    </message>
    <message>
        <source>Less &amp;motion</source>
        <translation>&amp;Moins d’animations</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Same as the &amp;system</source>
        <translation>Celle du &amp;système</translation>
    </message>
</context>
<context>
    <name>ludo::ProfileForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>As other players will see it</source>
        <translation>Tel que les autres le verront</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Courriel</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>&amp;Lock my key with a passphrase</source>
        <translation>&amp;Verrouiller ma clé par une phrase secrète</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Phrase secrète</translation>
    </message>
    <message>
        <source>Leave empty to keep the present one</source>
        <translation>Laissez vide pour garder l’actuelle</translation>
    </message>
    <message>
        <source>Passphrase again</source>
        <translation>Confirmation de la phrase secrète</translation>
    </message>
    <message>
        <source>N&amp;ame</source>
        <translation>N&amp;om</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>E&amp;mail</source>
        <translation>&amp;Courriel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Create and sign in</source>
        <translation>Créer et se connecter</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>Votre profil</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Nouveau profil</translation>
    </message>
    <message>
        <source>A passphrase keeps others on this computer from playing as you. A forgotten one cannot be recovered.</source>
        <translation>Une phrase secrète empêche les autres de jouer en votre nom sur cet ordinateur. Oubliée, elle est irrécupérable.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Phrase secrète</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Confirmation</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>Les deux phrases secrètes diffèrent.</translation>
    </message>
    <message>
        <source>Type a passphrase.</source>
        <translation>Saisissez une phrase secrète.</translation>
    </message>
</context>
<context>
    <name>ludo::ProfilesPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;New profile</source>
        <translation>&amp;Nouveau profil</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>Impor&amp;ter…</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>Importer un profil</translation>
    </message>
    <message>
        <source>Profiles (*.ludoprofile);;All files (*)</source>
        <translation>Profils (*.ludoprofile);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Connecté</translation>
    </message>
    <message>
        <source>Locked with a passphrase</source>
        <translation>Verrouillé par une phrase secrète</translation>
    </message>
    <message>
        <source>No passphrase</source>
        <translation>Sans phrase secrète</translation>
    </message>
</context>
<context>
    <name>ludo::ProgressChart</name>
    <message>
        <source>Chart: %1</source>
        <translation>Courbes&#xa0;: %1</translation>
    </message>
    <message>
        <source>The figures could give away secrets, so this view does not show them.</source>
        <translation>Ces chiffres pourraient trahir des secrets&#xa0;: cette vue ne les montre pas.</translation>
    </message>
    <message>
        <source>%1 (other seats are hidden in this view)</source>
        <translation>%1 (les autres places sont masquées dans cette vue)</translation>
    </message>
    <message>
        <source>out</source>
        <translation>éliminé</translation>
    </message>
    <message>
        <source>Chances of winning, in %</source>
        <translation>Chances de gagner, en %</translation>
    </message>
</context>
<context>
    <name>ludo::ReplayBoardView</name>
    <message>
        <source>A: %1</source>
        <translation>A&#xa0;: %1</translation>
    </message>
    <message>
        <source>B: %1</source>
        <translation>B&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ludo::ReplayPage</name>
    <message>
        <source>Point of view (V)</source>
        <translation>Point de vue (V)</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Spectator</source>
        <translation>Spectateur</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>This match is not finished</source>
        <translation>Cette partie n’est pas terminée</translation>
    </message>
    <message>
        <source>This match is not finished, and may still be going on. You would see what its players hide from each other.</source>
        <translation>Cette partie n’est pas terminée, et se joue peut-être encore. Vous verriez ce que ses joueurs se cachent.</translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <translation>Montrer quand même</translation>
    </message>
    <message>
        <source>Keep it hidden</source>
        <translation>Laisser masqué</translation>
    </message>
    <message>
        <source>‹ Library</source>
        <translation>‹ Bibliothèque</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jouer d’ici</translation>
    </message>
</context>
<context>
    <name>ludo::ReviewModel</name>
    <message>
        <source>This game has secrets, so a match can be reviewed only once it is over.</source>
        <translation>Ce jeu a des secrets&#xa0;: une partie ne peut être analysée qu’une fois terminée.</translation>
    </message>
</context>
<context>
    <name>ludo::ReviewPanel</name>
    <message>
        <source>Whose moves are reviewed</source>
        <translation>Joueur dont les coups sont analysés</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Avancement de l’analyse</translation>
    </message>
    <message>
        <source>The moves that cost most</source>
        <translation>Les coups qui ont coûté le plus</translation>
    </message>
    <message>
        <source>Weighing each move by what its player could know…</source>
        <translation>Chaque coup est pesé selon ce que son joueur pouvait savoir…</translation>
    </message>
    <message>
        <source>No move clearly cost anything.</source>
        <translation>Aucun coup n’a nettement coûté.</translation>
    </message>
    <message>
        <source>These moves cost most:</source>
        <translation>Voici les coups qui ont coûté le plus&#xa0;:</translation>
    </message>
    <message>
        <source>Step %1: −%2%</source>
        <translation>Étape %1&#xa0;: −%2&#xa0;%</translation>
    </message>
    <message>
        <source>Just ending the turn</source>
        <translation>Simplement finir le tour</translation>
    </message>
    <message>
        <source>Costs are estimates, and may disagree with a hint. The chart also moves with luck and with the others&apos; play.</source>
        <translation>Ces coûts sont des estimations, qui peuvent contredire un conseil. La courbe varie aussi avec la chance et le jeu des autres.</translation>
    </message>
    <message>
        <source>&amp;Try again from here</source>
        <translation>Réess&amp;ayer à partir d’ici</translation>
    </message>
    <message>
        <source>The chances of winning went from %1% to %2%.</source>
        <translation>Les chances de gagner sont passées de %1&#xa0;% à %2&#xa0;%.</translation>
    </message>
    <message>
        <source>The chances of winning were lowest at step %1, with %2%.</source>
        <translation>Les chances de gagner étaient au plus bas à l’étape %1, avec %2&#xa0;%.</translation>
    </message>
    <message>
        <source>The chances of winning were highest at step %1, with %2%.</source>
        <translation>Les chances de gagner étaient au plus haut à l’étape %1, avec %2&#xa0;%.</translation>
    </message>
    <message>
        <source>One move clearly lowered them:</source>
        <translation>Un coup les a nettement réduites&#xa0;:</translation>
    </message>
    <message>
        <source>Played next, at step %1:
%2

Better, as drawn on the board:
%3</source>
        <translation>Joué ensuite, à l’étape %1&#xa0;:
%2

Mieux, comme le montre le plateau&#xa0;:
%3</translation>
    </message>
    <message>
        <source>Played next, at step %1:
%2

Better:
%3</source>
        <translation>Joué ensuite, à l’étape %1&#xa0;:
%2

Mieux&#xa0;:
%3</translation>
    </message>
    <message>
        <source>The chances of winning never rose above %1%. With so little to lose, even a bad move may not be listed.</source>
        <translation>Les chances de gagner n’ont jamais dépassé %1&#xa0;%. Avec si peu à perdre, même un mauvais coup peut ne pas être signalé.</translation>
    </message>
</context>
<context>
    <name>ludo::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
</context>
<context>
    <name>ludo::SeatRow</name>
    <message>
        <source>Name for seat %1</source>
        <translation>Nom pour la place %1</translation>
    </message>
    <message>
        <source>Program for seat %1</source>
        <translation>Programme pour la place %1</translation>
    </message>
    <message>
        <source>cmd:python3 bot.py or jar:FILE</source>
        <translation>cmd:python3 bot.py ou jar:FICHIER</translation>
    </message>
    <message>
        <source>Send away</source>
        <translation>Renvoyer</translation>
    </message>
    <message>
        <source>Who plays seat %1</source>
        <translation>Qui joue à la place %1</translation>
    </message>
    <message>
        <source>Open to the LAN</source>
        <translation>Ouverte au réseau</translation>
    </message>
    <message>
        <source>Person here</source>
        <translation>Joueur sur place</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>En attente…</translation>
    </message>
    <message>
        <source>✓ Ready</source>
        <translation>✓ Prêt</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Type the command that starts the program.</source>
        <translation>Saisissez la commande qui lance le programme.</translation>
    </message>
</context>
<context>
    <name>ludo::SidePanel</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Écarts</translation>
    </message>
    <message>
        <source>Desync</source>
        <translation>Désync.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>ludo::SignIn</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>ludo::Transport</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Lecture à l’envers</translation>
    </message>
    <message>
        <source>Backwards, then faster</source>
        <translation>En arrière, puis plus vite</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Forwards, then faster</source>
        <translation>En avant, puis plus vite</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Moins vite</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Ten steps back</source>
        <translation>Dix étapes en arrière</translation>
    </message>
    <message>
        <source>Ten steps on</source>
        <translation>Dix étapes en avant</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Repère précédent</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Repère suivant</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Go to a step by number</source>
        <translation>Aller à une étape par son numéro</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Réelle</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Type a step&apos;s number to go there (G)</source>
        <translation>Saisissez le numéro d’une étape pour y aller (G)</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
</context>
<context>
    <name>ludo::galax::FleetEditor</name>
    <message>
        <source>Ships to send</source>
        <translation>Vaisseaux à envoyer</translation>
    </message>
    <message>
        <source>A standing order: every year, send the ships beyond that number.</source>
        <translation>Un ordre permanent&#xa0;: chaque année, envoyer les vaisseaux au-delà de ce nombre.</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Moitié</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>%1 → %2, due year %3</source>
        <translation>%1 → %2, arrivée an %3</translation>
    </message>
    <message>
        <source>Every year, keep %1</source>
        <translation>Chaque année, sauf %1</translation>
    </message>
    <message>
        <source>Joins the garrison.</source>
        <translation>Rejoint la garnison.</translation>
    </message>
    <message>
        <source>Garrison unknown. One ship is enough to scout it.</source>
        <translation>Garnison inconnue. Un vaisseau suffit pour la sonder.</translation>
    </message>
    <message>
        <source>%1% to beat the %2 last seen.</source>
        <translation>%1&#xa0;% de battre les %2 déjà vus.</translation>
    </message>
    <message>
        <source>%1% if they grow to %2.</source>
        <translation>%1&#xa0;% s’ils passent à %2.</translation>
    </message>
    <message>
        <source>Ships that stay at %1: %2</source>
        <translation>Vaisseaux qui restent sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The game ends before it lands.</source>
        <translation>La partie finit avant son arrivée.</translation>
    </message>
</context>
<context>
    <name>ludo::galax::GalaxBoard</name>
    <message>
        <source>Star map</source>
        <translation>Carte des étoiles</translation>
    </message>
    <message>
        <source>due year %1</source>
        <translation>arrivée an %1</translation>
    </message>
    <message>
        <source>found %1 and left %2 in year %3</source>
        <translation>garnison de %1, puis de %2, en l’an %3</translation>
    </message>
    <message>
        <source>ships: %1</source>
        <translation>vaisseaux&#xa0;: %1</translation>
    </message>
    <message>
        <source>never visited</source>
        <translation>jamais visitée</translation>
    </message>
    <message>
        <source>factories: %1</source>
        <translation>usines&#xa0;: %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>The Gubru choose…</source>
        <translation>Les Gubru décident…</translation>
    </message>
    <message>
        <source>The Czin choose…</source>
        <translation>Les Czin décident…</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>Victory for %1.</source>
        <translation>Victoire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose where the fleet from %1 goes.</source>
        <translation>Choisissez où va la flotte de %1.</translation>
    </message>
    <message>
        <source>Drag from one of your stars to another star to send ships.</source>
        <translation>Glissez de l’une de vos étoiles vers une autre pour y envoyer une flotte.</translation>
    </message>
    <message>
        <source>Your orders are given. Waiting for the others…</source>
        <translation>Vos ordres sont donnés. On attend les autres…</translation>
    </message>
    <message>
        <source>No player wins.</source>
        <translation>Aucun joueur ne gagne.</translation>
    </message>
    <message>
        <source>The game is a draw.</source>
        <translation>La partie est nulle.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Éloigner</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Rapprocher</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Show the whole galaxy</source>
        <translation>Montrer toute la galaxie</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Show how each empire grew</source>
        <translation>Montrer la croissance de chaque empire</translation>
    </message>
    <message>
        <source>Type a number of ships, and press Enter.</source>
        <translation>Tapez un nombre de vaisseaux, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Each star&apos;s tag: name, ships +factories.</source>
        <translation>Sur chaque étiquette&#xa0;: nom, vaisseaux +usines.</translation>
    </message>
    <message>
        <source>Battles shot by shot</source>
        <translation>Batailles tir par tir</translation>
    </message>
    <message>
        <source>send nothing this year.</source>
        <translation>n’envoyez rien cette année.</translation>
    </message>
    <message>
        <source>Enter sends the green fleets and ends the year.</source>
        <translation>Entrée envoie les flottes vertes et finit l’année.</translation>
    </message>
</context>
<context>
    <name>ludo::galax::MapHeader</name>
    <message>
        <source>Year %1 of %2</source>
        <translation>An %1 sur %2</translation>
    </message>
    <message>
        <source>Production: %1 a year</source>
        <translation>Production&#xa0;: %1 par an</translation>
    </message>
    <message>
        <source>out</source>
        <translation>éliminé</translation>
    </message>
    <message>
        <source>stars: %1</source>
        <translation>étoiles&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ludo::galax::MapPainter</name>
    <message>
        <source>%1 is taken</source>
        <translation>%1 tombe</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 résiste</translation>
    </message>
    <message>
        <source>Surprise attack on %1</source>
        <translation>Attaque surprise sur %1</translation>
    </message>
    <message>
        <source>Battle for %1</source>
        <translation>Bataille pour %1</translation>
    </message>
</context>
<context>
    <name>ludo::galax::OrderPanel</name>
    <message>
        <source>Ctrl+Shift+Enter. Years pass until a fleet of yours lands or you are attacked.</source>
        <translation>Ctrl+Maj+Entrée. Les années passent jusqu’à l’arrivée d’une de vos flottes ou une attaque contre vous.</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>Suivre le conseil</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Next year</source>
        <translation>Année suivante</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>This year&apos;s orders</source>
        <translation>Ordres de l’année</translation>
    </message>
    <message>
        <source>Stop running</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Run until something happens</source>
        <translation>Avancer jusqu’à un événement</translation>
    </message>
    <message>
        <source>Makes its fleets your orders, which you can then change.</source>
        <translation>Fait de ses flottes vos ordres, que vous pouvez ensuite modifier.</translation>
    </message>
    <message>
        <source>%1 → %2: %3, every year</source>
        <translation>%1 → %2&#xa0;: %3, chaque année</translation>
    </message>
    <message>
        <source>%1 → %2: %3</source>
        <translation>%1 → %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Due in year %1</source>
        <translation>Arrivée en l’an %1</translation>
    </message>
    <message>
        <source>No orders yet.</source>
        <translation>Aucun ordre pour l’instant.</translation>
    </message>
</context>
<context>
    <name>ludo::regatta::DeckView</name>
    <message>
        <source>The deck</source>
        <translation>Le pont</translation>
    </message>
    <message>
        <source>Click on a sailor (N), then on a cell. A right click hands him back to the helm.</source>
        <translation>Cliquez sur un marin (N), puis sur une case. Un clic droit le rend à la barre.</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Vos ordres</translation>
    </message>
    <message>
        <source>Crew hidden</source>
        <translation>Équipage masqué</translation>
    </message>
    <message>
        <source>Life %1</source>
        <translation>Vie %1</translation>
    </message>
</context>
<context>
    <name>ludo::regatta::HelmBar</name>
    <message>
        <source>The helm</source>
        <translation>La barre</translation>
    </message>
    <message>
        <source>Speed from the oars (Up, Down)</source>
        <translation>Vitesse à la rame (Haut, Bas)</translation>
    </message>
    <message>
        <source>Turn (Left, Right), or click on the sea</source>
        <translation>Virer (Gauche, Droite), ou cliquer sur la mer</translation>
    </message>
    <message>
        <source>Open sails (S)</source>
        <translation>Voiles hissées (S)</translation>
    </message>
    <message>
        <source>Orders for the guns (G)</source>
        <translation>Ordres aux canons (G)</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Feu à volonté</translation>
    </message>
    <message>
        <source>Fire to port</source>
        <translation>Feu à bâbord</translation>
    </message>
    <message>
        <source>Fire to starboard</source>
        <translation>Feu à tribord</translation>
    </message>
    <message>
        <source>Reload only</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Stand down</source>
        <translation>Au repos</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Vigie</translation>
    </message>
    <message>
        <source>Man the crow&apos;s nest, to see five times as far next turn (W)</source>
        <translation>Poster une vigie, pour voir cinq fois plus loin au tour suivant (W)</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Give these orders (Enter)</source>
        <translation>Donner ces ordres (Entrée)</translation>
    </message>
    <message>
        <source>Oars</source>
        <translation>Rames</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Virage</translation>
    </message>
    <message>
        <source>Sails</source>
        <translation>Voiles</translation>
    </message>
    <message>
        <source>Oars: %1</source>
        <translation>Rames&#xa0;: %1</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>Droit devant</translation>
    </message>
    <message>
        <source>%1° to port</source>
        <translation>%1° à bâbord</translation>
    </message>
    <message>
        <source>%1° to starboard</source>
        <translation>%1° à tribord</translation>
    </message>
    <message>
        <source>Sails: %1/%2</source>
        <translation>Voiles&#xa0;: %1/%2</translation>
    </message>
</context>
<context>
    <name>ludo::regatta::Instruments</name>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>No wind</source>
        <translation>Pas de vent</translation>
    </message>
    <message>
        <source>Wind %1</source>
        <translation>Vent %1</translation>
    </message>
    <message>
        <source>Oars %1</source>
        <translation>Rames %1</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>Courant %1</translation>
    </message>
</context>
<context>
    <name>ludo::regatta::Logbook</name>
    <message>
        <source>The ship&apos;s log for this turn</source>
        <translation>Le journal de bord de ce tour</translation>
    </message>
    <message>
        <source>Click on the sea or use the arrows to steer, then end the turn.</source>
        <translation>Barrez d’un clic ou aux flèches, et finissez le tour.</translation>
    </message>
    <message>
        <source>To order a sailor by hand, click on him, then on a cell.</source>
        <translation>Pour commander un marin, cliquez sur lui, puis sur une case.</translation>
    </message>
    <message>
        <source>These orders hit a reef and cost %1 life.</source>
        <translation>Ces ordres mènent sur un récif et coûtent %1 de vie.</translation>
    </message>
    <message>
        <source>Sailors at the guns: %1 of %2.</source>
        <translation>Marins aux canons&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>No free sailor can reach the mast this turn.</source>
        <translation>Aucun marin libre n’atteint le mât ce tour-ci.</translation>
    </message>
    <message>
        <source>No free sailor can reach the crow&apos;s nest this turn.</source>
        <translation>Aucun marin libre n’atteint la vigie ce tour-ci.</translation>
    </message>
    <message>
        <source>Your orders: %1</source>
        <translation>Vos ordres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Struck a reef %1% of the way through the turn, at speed %2, and lost %3 life.</source>
        <translation>Récif heurté à %1&#xa0;% du tour, à la vitesse %2&#xa0;: %3 de vie en moins.</translation>
    </message>
    <message>
        <source>The wind in the sails was driving the ship astern.</source>
        <translation>Le vent dans les voiles faisait reculer le navire.</translation>
    </message>
    <message>
        <source>A stream was carrying the ship sideways at speed %1.</source>
        <translation>Un courant déportait le navire à la vitesse %1.</translation>
    </message>
    <message>
        <source>The helm is now at a stop. Turn away from the reef before you speed up.</source>
        <translation>Le navire est maintenant à l’arrêt. Détournez-vous du récif avant d’accélérer.</translation>
    </message>
    <message>
        <source>Checkpoint %1 is %2 away, straight ahead.</source>
        <translation>Le point %1 est à %2, droit devant.</translation>
    </message>
    <message>
        <source>Checkpoint %1 is %2 away, %3° to port.</source>
        <translation>Le point %1 est à %2, %3° à bâbord.</translation>
    </message>
    <message>
        <source>Checkpoint %1 is %2 away, %3° to starboard.</source>
        <translation>Le point %1 est à %2, %3° à tribord.</translation>
    </message>
    <message>
        <source>The helm is set to the hint. Enter plays it.</source>
        <translation>La barre suit le conseil. Entrée le joue.</translation>
    </message>
    <message>
        <source>These orders hit a reef and sink your ship.</source>
        <translation>Ces ordres mènent sur un récif et coulent votre navire.</translation>
    </message>
    <message>
        <source>Touched a reef, too gently to take damage.</source>
        <translation>Récif frôlé, trop doucement pour faire des dégâts.</translation>
    </message>
    <message>
        <source>Turn %1: port oars %2, starboard oars %3.</source>
        <translation>Tour %1&#xa0;: rames %2 à bâbord, %3 à tribord.</translation>
    </message>
    <message>
        <source>Turn %1: port oars %2, starboard oars %3, rudder %4° to port.</source>
        <translation>Tour %1&#xa0;: rames %2 à bâbord, %3 à tribord&#xa0;; barre %4° à bâbord.</translation>
    </message>
    <message>
        <source>Turn %1: port oars %2, starboard oars %3, rudder %4° to starboard.</source>
        <translation>Tour %1&#xa0;: rames %2 à bâbord, %3 à tribord&#xa0;; barre %4° à tribord.</translation>
    </message>
</context>
<context>
    <name>ludo::regatta::RegattaBoard</name>
    <message>
        <source>Regatta board</source>
        <translation>Plateau de la régate</translation>
    </message>
</context>
<context>
    <name>ludo::regatta::SailorBar</name>
    <message>
        <source>The sailor&apos;s job (J)</source>
        <translation>La tâche du marin (J)</translation>
    </message>
    <message>
        <source>The angle (Page Up, Page Down)</source>
        <translation>L’angle (Page précédente, Page suivante)</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ramer</translation>
    </message>
    <message>
        <source>Hoist the sail</source>
        <translation>Hisser</translation>
    </message>
    <message>
        <source>Lower the sail</source>
        <translation>Affaler</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Barrer</translation>
    </message>
    <message>
        <source>Keep watch</source>
        <translation>Guetter</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Viser</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Sailor %1, at %2°</source>
        <translation>Marin %1, à %2°</translation>
    </message>
    <message>
        <source>Sailor %1</source>
        <translation>Marin %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
</context>
<context>
    <name>ludo::regatta::SeaPainter</name>
    <message>
        <source>Will hit: %1</source>
        <translation>Touchera&#xa0;: %1</translation>
    </message>
    <message>
        <source>Takes the checkpoint</source>
        <translation>Passe le point de contrôle</translation>
    </message>
    <message>
        <source>Hit: %1</source>
        <translation>Touché&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reef at speed %1: %2</source>
        <translation>Récif à la vitesse %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Collision at speed %1: %2</source>
        <translation>Abordage à la vitesse %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Arrivée&#xa0;!</translation>
    </message>
    <message>
        <source>Checkpoint %1</source>
        <translation>Point %1</translation>
    </message>
    <message>
        <source>This move sinks the ship!</source>
        <translation>Ce coup coule le navire&#xa0;!</translation>
    </message>
    <message>
        <source>Reef ahead! Life %1 → %2</source>
        <translation>Récif en vue&#xa0;! Vie %1 → %2</translation>
    </message>
    <message>
        <source>Stopped by a reef</source>
        <translation>Arrêté par un récif</translation>
    </message>
    <message>
        <source>Will sink it</source>
        <translation>Va le couler</translation>
    </message>
</context>
<context>
    <name>ludo::regatta::SeaView</name>
    <message>
        <source>The sea</source>
        <translation>La mer</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Éloigner (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Rapprocher (+)</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Follow the ship (F)</source>
        <translation>Suivre le navire (F)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Show the whole course (C)</source>
        <translation>Voir tout le parcours (C)</translation>
    </message>
</context>
<context>
    <name>ludo::regatta::StandingsBar</name>
    <message>
        <source>The standings</source>
        <translation>Le classement</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Sunk</source>
        <translation>Coulé</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Dealt %1</source>
        <translation>Dégâts %1</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>Ended on turn %1</source>
        <translation>Fin au tour %1</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Tour %1 sur %2</translation>
    </message>
</context>
<context>
    <name>ludo::sevens::SevensBoard</name>
    <message>
        <source>Sevens table</source>
        <translation>Table des Sept</translation>
    </message>
    <message>
        <source>Key: P</source>
        <translation>Touche&#xa0;: P</translation>
    </message>
    <message>
        <source>You are out. Your cards join the rows as they fit.</source>
        <translation>Vous êtes hors jeu. Vos cartes rejoindront leurs rangées.</translation>
    </message>
    <message>
        <source>%1 is to play.</source>
        <translation>%1 doit jouer.</translation>
    </message>
    <message>
        <source>%1 is not next to its row yet.</source>
        <translation>%1 ne prolonge pas encore sa rangée.</translation>
    </message>
    <message>
        <source>Your turn: no card fits, so you must pass.</source>
        <translation>À vous&#xa0;: aucune carte ne convient, il faut passer.</translation>
    </message>
    <message>
        <source>Your turn: play a raised card, or pass.</source>
        <translation>À vous&#xa0;: posez une carte relevée, ou passez.</translation>
    </message>
    <message>
        <source>Pass (%1 left)</source>
        <translation>Passer (reste %1)</translation>
    </message>
    <message>
        <source>Pass (puts you out)</source>
        <translation>Passer (élimine)</translation>
    </message>
    <message>
        <source>%1 is selected.</source>
        <translation>Carte choisie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>pass.</source>
        <translation>passez.</translation>
    </message>
</context>
<context>
    <name>ludo::sevens::TablePainter</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (vous)</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>No cards left</source>
        <translation>Plus de cartes</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Cartes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>A passé</translation>
    </message>
</context>
<context>
    <name>ludo::zelfa::ComposeScreen</name>
    <message>
        <source>To battle</source>
        <translation>Au combat</translation>
    </message>
    <message>
        <source>Team composition</source>
        <translation>Composition de l’équipe</translation>
    </message>
    <message>
        <source>Key: Enter</source>
        <translation>Touche&#xa0;: Entrée</translation>
    </message>
    <message>
        <source>Both teams are revealed once both captains have chosen.</source>
        <translation>Les équipes sont dévoilées une fois que les deux capitaines ont choisi.</translation>
    </message>
    <message>
        <source>A team cannot be five Medics.</source>
        <translation>Une équipe ne peut pas compter cinq Soigneurs.</translation>
    </message>
    <message>
        <source>Pick a place below, then its class. Any team but five Medics will do.</source>
        <translation>Choisissez un emplacement, puis sa classe. Tout est permis, sauf cinq Soigneurs.</translation>
    </message>
    <message>
        <source>Pick a place below, then its class. A team is one of each class, plus one.</source>
        <translation>Choisissez un emplacement, puis sa classe. Il en faut un de chaque, plus un au choix.</translation>
    </message>
    <message>
        <source>Compose team %1</source>
        <translation>Composez l’équipe %1</translation>
    </message>
    <message>
        <source>The captains are composing their teams</source>
        <translation>Les capitaines composent leurs équipes</translation>
    </message>
</context>
<context>
    <name>ludo::zelfa::Controller</name>
    <message>
        <source>%1, %2, %3, %4 and %5.</source>
        <translation>%1, %2, %3, %4 et %5.</translation>
    </message>
    <message>
        <source>move to column %1, row %2.</source>
        <translation>allez en colonne %1, ligne %2.</translation>
    </message>
    <message>
        <source>face the marked cell.</source>
        <translation>tournez-vous vers la case marquée.</translation>
    </message>
    <message>
        <source>attack straight ahead.</source>
        <translation>attaquez droit devant.</translation>
    </message>
    <message>
        <source>cast a fireball at column %1, row %2.</source>
        <translation>lancez une boule de feu en colonne %1, ligne %2.</translation>
    </message>
    <message>
        <source>heal %1.</source>
        <translation>soignez %1.</translation>
    </message>
    <message>
        <source>hand %1 over to %2.</source>
        <translation>confiez %1 à %2.</translation>
    </message>
    <message>
        <source>end the turn.</source>
        <translation>finissez le tour.</translation>
    </message>
</context>
<context>
    <name>ludo::zelfa::Controls</name>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Character to hand over</source>
        <translation>Personnage à confier</translation>
    </message>
    <message>
        <source>Player who gets the character</source>
        <translation>Joueur qui reçoit le personnage</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Confier</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Touche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Soigner</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>Confier…</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>à %1</translation>
    </message>
</context>
<context>
    <name>ludo::zelfa::Panels</name>
    <message>
        <source>Team %1 wins</source>
        <translation>L’équipe %1 gagne</translation>
    </message>
    <message>
        <source>The battle is a draw</source>
        <translation>La partie est nulle</translation>
    </message>
    <message>
        <source>Front: −%1, blocks 1 in %2</source>
        <translation>Face&#xa0;: −%1, pare 1 sur %2</translation>
    </message>
    <message>
        <source>Front: −%1</source>
        <translation>Face&#xa0;: −%1</translation>
    </message>
    <message>
        <source>Flank: −%1</source>
        <translation>Flanc&#xa0;: −%1</translation>
    </message>
    <message>
        <source>Back ×2: −%1</source>
        <translation>Dos ×2&#xa0;: −%1</translation>
    </message>
    <message>
        <source>Back: −%1</source>
        <translation>Dos&#xa0;: −%1</translation>
    </message>
    <message>
        <source>Sword: %1 damage to the cell in front.</source>
        <translation>Épée&#xa0;: −%1 PV sur la case devant lui.</translation>
    </message>
    <message>
        <source>Arrow: %1 damage, up to %2 cells straight ahead.</source>
        <translation>Flèche&#xa0;: −%1 PV, droit devant, jusqu’à %2 cases.</translation>
    </message>
    <message>
        <source>Heal: 1 to %1 HP for an ally within %2 cells.</source>
        <translation>Soin&#xa0;: 1 à %1 PV à un allié, jusqu’à %2 cases.</translation>
    </message>
    <message>
        <source>Fireball: %1 damage in a cross, %2 to %3 cells away.</source>
        <translation>Boule de feu&#xa0;: −%1 PV en croix, de %2 à %3 cases.</translation>
    </message>
    <message>
        <source>Blocks 1 attack in %1 from the front.</source>
        <translation>Pare un coup sur %1 venu de face.</translation>
    </message>
    <message>
        <source>Takes double damage from the back.</source>
        <translation>Subit le double dans le dos.</translation>
    </message>
    <message>
        <source>Obstacles stop arrows.</source>
        <translation>Les obstacles arrêtent les flèches.</translation>
    </message>
    <message>
        <source>Cannot attack.</source>
        <translation>Ne peut pas attaquer.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>%1/%2 HP</source>
        <translation>%1/%2 PV</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 pas</translation>
    </message>
    <message>
        <source>Next round: %1</source>
        <translation>Manche suivante&#xa0;: %1</translation>
    </message>
    <message>
        <source>This heal</source>
        <translation>Ce soin</translation>
    </message>
    <message>
        <source>This attack</source>
        <translation>Cette attaque</translation>
    </message>
    <message>
        <source>It would hit nobody.</source>
        <translation>Elle ne toucherait personne.</translation>
    </message>
    <message>
        <source>Ally! %1</source>
        <translation>Allié&#xa0;! %1</translation>
    </message>
    <message>
        <source>%1 HP → falls</source>
        <translation>%1 PV → tombe</translation>
    </message>
    <message>
        <source>%1 HP → %2</source>
        <translation>%1 PV → %2</translation>
    </message>
    <message>
        <source>+1 HP</source>
        <translation>+1 PV</translation>
    </message>
    <message>
        <source>+1 to +%1 HP</source>
        <translation>+1 à +%1 PV</translation>
    </message>
    <message>
        <source>%1 left · %2 HP</source>
        <translation>%1 en vie · %2 PV</translation>
    </message>
    <message>
        <source>%1 HP · %2 steps</source>
        <translation>%1 PV · %2 pas</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Infligés</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Subis</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Soins</translation>
    </message>
    <message>
        <source>%1 (%2 HP)</source>
        <translation>%1 (%2 PV)</translation>
    </message>
    <message>
        <source>%1 (fell)</source>
        <translation>%1 (tombé)</translation>
    </message>
    <message>
        <source>Neither team wins</source>
        <translation>Aucune équipe ne gagne</translation>
    </message>
</context>
<context>
    <name>ludo::zelfa::StepAnimation</name>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Back ×2  −%1</source>
        <translation>Dos ×2  −%1</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Paré</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Raté</translation>
    </message>
</context>
<context>
    <name>ludo::zelfa::ZelfaBoard</name>
    <message>
        <source>Your turn with %1: pick a lit cell to move to.</source>
        <translation>À vous avec %1&#xa0;: choisissez une case éclairée où aller.</translation>
    </message>
    <message>
        <source>Pick the way that %1 faces, or end your turn.</source>
        <translation>Choisissez où regarde %1, ou finissez le tour.</translation>
    </message>
    <message>
        <source>End your turn when you are ready.</source>
        <translation>Finissez le tour quand vous voulez.</translation>
    </message>
    <message>
        <source>End your turn, or take your move back.</source>
        <translation>Finissez le tour, ou annulez votre déplacement.</translation>
    </message>
    <message>
        <source>No wounded ally is within reach.</source>
        <translation>Aucun allié blessé n’est à portée.</translation>
    </message>
    <message>
        <source>Pick the ally to heal.</source>
        <translation>Choisissez l’allié à soigner.</translation>
    </message>
    <message>
        <source>There is nothing to attack this way.</source>
        <translation>Il n’y a rien à attaquer de ce côté.</translation>
    </message>
    <message>
        <source>Careful: this attack hits your own team.</source>
        <translation>Attention&#xa0;: cette attaque touche votre équipe.</translation>
    </message>
    <message>
        <source>%1. %2. Click there or press Enter to attack.</source>
        <translation>%1. %2. Un clic ou Entrée pour attaquer.</translation>
    </message>
    <message>
        <source>Pick a lit cell to attack. An attack cannot be taken back.</source>
        <translation>Choisissez une case éclairée. Une attaque ne s’annule pas.</translation>
    </message>
    <message>
        <source>The captains are composing their teams.</source>
        <translation>Les capitaines composent leurs équipes.</translation>
    </message>
    <message>
        <source>Click the field to see the figures.</source>
        <translation>Cliquez sur le terrain pour voir le bilan.</translation>
    </message>
    <message>
        <source>Click the figures to see the field.</source>
        <translation>Cliquez sur le bilan pour voir le terrain.</translation>
    </message>
    <message>
        <source>%1 has no character left. Hand one over, or go on to the next round.</source>
        <translation>%1 n’a plus de personnage. Confiez-lui-en un, ou passez à la manche suivante.</translation>
    </message>
    <message>
        <source>%1 has no character left, and the captain may hand one over.</source>
        <translation>%1 n’a plus de personnage, et le capitaine peut lui en confier un.</translation>
    </message>
    <message>
        <source>The character changes hands from the next round.</source>
        <translation>Le personnage change de mains à la manche suivante.</translation>
    </message>
    <message>
        <source>Hatched: what %1 could hit in its next turn.</source>
        <translation>Hachures&#xa0;: ce que %1 peut frapper à son prochain tour.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 joue %2.</translation>
    </message>
    <message>
        <source>Zelfa battlefield</source>
        <translation>Champ de bataille de Zelfa</translation>
    </message>
    <message>
        <source>Pick a lit cell to move to, or end your turn with Enter.</source>
        <translation>Choisissez une case éclairée où aller, ou finissez le tour avec Entrée.</translation>
    </message>
    <message>
        <source>Pick the way that %1 faces, or end your turn with Enter.</source>
        <translation>Choisissez l’orientation de %1, ou finissez le tour avec Entrée.</translation>
    </message>
    <message>
        <source>End your turn with Enter.</source>
        <translation>Finissez le tour avec Entrée.</translation>
    </message>
</context>
<context>
    <name>maps</name>
    <message>
        <source>courtyard</source>
        <translation>La cour</translation>
    </message>
    <message>
        <source>back-doors</source>
        <translation>Portes dérobées</translation>
    </message>
    <message>
        <source>trident</source>
        <translation>Le trident</translation>
    </message>
    <message>
        <source>carousel</source>
        <translation>Le manège</translation>
    </message>
    <message>
        <source>crossroads</source>
        <translation>Le carrefour</translation>
    </message>
    <message>
        <source>quarry</source>
        <translation>La carrière</translation>
    </message>
    <message>
        <source>no-borders</source>
        <translation>Sans frontières</translation>
    </message>
    <message>
        <source>powder-keg</source>
        <translation>La poudrière</translation>
    </message>
    <message>
        <source>parrot-island</source>
        <translation>L’île aux perroquets</translation>
    </message>
    <message>
        <source>rowing-lesson</source>
        <translation>Leçon d’aviron</translation>
    </message>
    <message>
        <source>trade-winds</source>
        <translation>Les alizés</translation>
    </message>
    <message>
        <source>serpent-strait</source>
        <translation>Détroit du Serpent</translation>
    </message>
    <message>
        <source>smugglers-atoll</source>
        <translation>L’atoll des forbans</translation>
    </message>
    <message>
        <source>thousand-rocks</source>
        <translation>Les mille écueils</translation>
    </message>
    <message>
        <source>battle-of-the-cove</source>
        <translation>Bataille de la crique</translation>
    </message>
    <message>
        <source>battle-of-the-whirlpool</source>
        <translation>Bataille du tourbillon</translation>
    </message>
    <message>
        <source>battle-of-the-galleons</source>
        <translation>Bataille des galions</translation>
    </message>
    <message>
        <source>meadow</source>
        <translation>La prairie</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>Les cols</translation>
    </message>
    <message>
        <source>ruins</source>
        <translation>Les ruines</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>off</source>
        <translation>sans</translation>
    </message>
</context>
<context>
    <name>outcomes</name>
    <message>
        <source>won</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>drew</source>
        <translation>égalité</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>défaite</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>éliminé</translation>
    </message>
    <message>
        <source>wrecked</source>
        <translation>naufrage</translation>
    </message>
    <message>
        <source>out of turns</source>
        <translation>hors délai</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Bot: %1</source>
        <translation>Robot&#xa0;: %1</translation>
    </message>
</context>
</TS>
