package fr.unice.polytech.si3.qgl.regatta.cockpit;

import java.util.List;

/** What a regatta bot implements. The package and the names are those that the course's bots were compiled against. */
public interface ICockpit {
    /** Called once, first, with the goal, the ship and its sailors as JSON. */
    void initGame(String game);

    /** Called each turn with the ship, the wind and what is in sight. Returns a JSON array of actions. */
    String nextRound(String round);

    /** Called once, after the game. */
    List<String> getLogs();
}
