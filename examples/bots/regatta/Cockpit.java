package fr.unice.polytech.si3.qgl.starter;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fr.unice.polytech.si3.qgl.regatta.cockpit.ICockpit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A first regatta bot: it rows from checkpoint to checkpoint, round the reefs. It knows nothing of sails or the rudder. */
public class Cockpit implements ICockpit {
    private static final int WALK_MAX = 5;
    private static final double FULL_SPEED = 165;
    private static final double BERTH = 60; // How wide of a reef to pass.

    private final ObjectMapper json = new ObjectMapper();
    private final List<String> logs = new ArrayList<>();
    private final List<JsonNode> oars = new ArrayList<>();
    private JsonNode checkpoints;
    private JsonNode sailors; // The referee sends them once: it is for us to remember where they walk.
    private int next = 0;

    @Override
    public void initGame(String message) {
        JsonNode game = read(message);
        checkpoints = game.path("goal").path("checkpoints");
        sailors = game.path("sailors");
        for (JsonNode item : game.path("ship").path("entities")) {
            if (item.path("type").asText().equals("oar")) oars.add(item);
        }
        oars.sort(Comparator.comparingInt(oar -> oar.path("x").asInt())); // So that a small crew mans both sides.
    }

    @Override
    public String nextRound(String message) {
        JsonNode round = read(message);
        JsonNode ship = round.path("ship").path("position");
        double radius = checkpoints.path(next).path("shape").path("radius").asDouble();
        if (next + 1 < checkpoints.size() && Math.hypot(toGo(ship, "x"), toGo(ship, "y")) <= radius) {
            logs.add("took checkpoint " + ++next);
        }
        double distance = Math.hypot(toGo(ship, "x"), toGo(ship, "y"));
        double bearing = clearBearing(ship, distance, round.path("visibleEntities"));
        double turn = Math.IEEEremainder(bearing - ship.path("orientation").asDouble(), 2 * Math.PI);
        System.out.printf("%.0f to go%n", distance); // Prints go to this turn's log.

        ArrayNode actions = json.createArrayNode();
        List<JsonNode> port = new ArrayList<>();
        List<JsonNode> starboard = new ArrayList<>();
        for (int i = 0; i < Math.min(sailors.size(), oars.size()); i++) {
            if (walk((ObjectNode) sailors.get(i), oars.get(i), actions)) {
                (oars.get(i).path("y").asInt() == 0 ? port : starboard).add(sailors.get(i));
            }
        }
        for (JsonNode rower : rowers(port, starboard, turn, distance)) act(actions, rower, "OAR");
        return actions.toString();
    }

    @Override
    public List<String> getLogs() {
        return logs;
    }

    /** A bearing near the checkpoint's, and near the ship's own, on which no reef is in the way. */
    private double clearBearing(JsonNode ship, double distance, JsonNode entities) {
        double straight = Math.atan2(toGo(ship, "y"), toGo(ship, "x"));
        double best = straight;
        double leastCost = Double.MAX_VALUE;
        for (int step = -30; step <= 30; step++) {
            double bearing = straight + step / 10.0;
            double swerve = Math.abs(Math.IEEEremainder(bearing - ship.path("orientation").asDouble(), 2 * Math.PI));
            boolean blocked = false;
            for (JsonNode entity : entities) blocked |= inTheWay(entity, ship, distance, bearing);
            double cost = (blocked ? 100 : 0) + Math.abs(bearing - straight) + 0.8 * swerve; // Or it would dither.
            if (cost < leastCost) {
                leastCost = cost;
                best = bearing;
            }
        }
        return best;
    }

    /** Takes a reef for the circle around it, which is far too wide for a long one. */
    private static boolean inTheWay(JsonNode entity, JsonNode ship, double distance, double bearing) {
        if (!entity.path("type").asText().equals("reef")) return false;
        JsonNode shape = entity.path("shape");
        double radius = shape.path("radius").asDouble()
                + Math.hypot(shape.path("width").asDouble(), shape.path("height").asDouble()) / 2;
        for (JsonNode corner : shape.path("vertices")) {
            radius = Math.max(radius, Math.hypot(corner.path("x").asDouble(), corner.path("y").asDouble()));
        }
        double x = entity.path("position").path("x").asDouble() - ship.path("x").asDouble();
        double y = entity.path("position").path("y").asDouble() - ship.path("y").asDouble();
        double ahead = x * Math.cos(bearing) + y * Math.sin(bearing);
        double toPort = y * Math.cos(bearing) - x * Math.sin(bearing);
        return ahead > 0 && Math.hypot(Math.max(ahead - distance, 0), toPort) < radius + BERTH;
    }

    /** Those who give the nearest turn, then the nearest distance. Pulling to starboard turns the ship to port. */
    private List<JsonNode> rowers(List<JsonNode> port, List<JsonNode> starboard, double turn, double distance) {
        List<JsonNode> best = new ArrayList<>();
        double leastError = Double.MAX_VALUE;
        for (int left = 0; left <= port.size(); left++) {
            for (int right = left == 0 ? 1 : 0; right <= starboard.size(); right++) {
                double error = 1e6 * Math.abs(Math.PI * (right - left) / oars.size() - turn)
                        + Math.abs(FULL_SPEED * (left + right) / oars.size() - distance);
                if (error < leastError) {
                    leastError = error;
                    best = new ArrayList<>(port.subList(0, left));
                    best.addAll(starboard.subList(0, right));
                }
            }
        }
        return best;
    }

    /** Moves a sailor towards a cell, and tells whether he is on it. */
    private static boolean walk(ObjectNode sailor, JsonNode cell, ArrayNode actions) {
        int x = sailor.path("x").asInt();
        int y = sailor.path("y").asInt();
        int dx = within(cell.path("x").asInt() - x, WALK_MAX);
        int dy = within(cell.path("y").asInt() - y, WALK_MAX - Math.abs(dx));
        if (dx != 0 || dy != 0) act(actions, sailor, "MOVING").put("xdistance", dx).put("ydistance", dy);
        sailor.put("x", x + dx).put("y", y + dy);
        return x + dx == cell.path("x").asInt() && y + dy == cell.path("y").asInt();
    }

    private static int within(int value, int most) {
        return Math.max(-most, Math.min(most, value));
    }

    private static ObjectNode act(ArrayNode actions, JsonNode sailor, String type) {
        return actions.addObject().put("sailorId", sailor.path("id").asInt()).put("type", type);
    }

    private double toGo(JsonNode ship, String axis) {
        return checkpoints.path(next).path("position").path(axis).asDouble() - ship.path(axis).asDouble();
    }

    private JsonNode read(String message) {
        try {
            return json.readTree(message);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
