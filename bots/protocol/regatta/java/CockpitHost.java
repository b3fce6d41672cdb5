package ludostep;

import static java.nio.charset.StandardCharsets.UTF_8;

import fr.unice.polytech.si3.qgl.regatta.cockpit.ICockpit;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Collectors;

/**
 * Runs a jar's Cockpit as a program that speaks in lines. Answers go to a file of their own, so that nothing the bot
 * or the JVM prints can be taken for one. The referee quotes the last line of the log when the program fails.
 */
public final class CockpitHost {
    private static final int LOGS_MAX = 100;
    private static final int LOG_LENGTH_MAX = 200;
    private static final int CRASHED = 1;
    private static final int NEVER_STARTED = 127;
    private static final PrintStream LOG = System.err;

    /** The arguments are the jar, a class path for what it does not bundle, and the file for answers. */
    public static void main(String[] arguments) throws IOException {
        BufferedReader questions = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream answers = new PrintStream(new FileOutputStream(arguments[2]), true, UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(LOG);

        ICockpit cockpit = null;
        try {
            cockpit = findCockpit(new File(arguments[0]), arguments[1]).getConstructor().newInstance();
        } catch (IOException failure) {
            leave(NEVER_STARTED, failure.getMessage());
        } catch (Throwable failure) {
            leave(NEVER_STARTED, "the Cockpit cannot be made: " + trace(failure));
        }

        String call = "initGame";
        try {
            cockpit.initGame(questions.readLine());
            call = "nextRound";
            for (String round = questions.readLine(); round != null; round = questions.readLine()) {
                String reply = String.valueOf(cockpit.nextRound(round)).replace('\r', ' ').replace('\n', ' ');
                LOG.flush();
                answers.println(reply.isBlank() ? "\"\"" : reply); // The referee would wait for more than a blank line.
            }
        } catch (Throwable failure) {
            printLogs(cockpit);
            leave(CRASHED, call + " threw " + trace(failure));
        }
        printLogs(cockpit);
        leave(0, null);
    }

    /** Classes called Cockpit come first, and among them the one of the team that the file is named after. */
    private static Class<? extends ICockpit> findCockpit(File jar, String libraries) throws IOException {
        List<URL> path = new ArrayList<>(List.of(jar.toURI().toURL()));
        for (String library : libraries.split(File.pathSeparator)) {
            if (!library.isEmpty()) path.add(new File(library).toURI().toURL());
        }
        ClassLoader loader = new URLClassLoader(path.toArray(new URL[0]), CockpitHost.class.getClassLoader());
        Thread.currentThread().setContextClassLoader(loader);

        String team = "." + jar.getName().split("[-.]", 2)[0] + ".Cockpit";
        List<String> names = classNames(jar);
        names.sort(Comparator.comparing((String name) -> !isCockpit(name))
                .thenComparing(name -> !name.endsWith(team))
                .thenComparing(String::length)
                .thenComparing(Comparator.naturalOrder()));
        for (String name : names) {
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (ICockpit.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                    return type.asSubclass(ICockpit.class);
                }
            } catch (ClassNotFoundException | LinkageError failure) {
                if (isCockpit(name)) throw new IOException(name + " cannot be loaded: " + trace(failure));
            }
        }
        throw new IOException(jar.getName() + " has no class that implements " + ICockpit.class.getName());
    }

    private static boolean isCockpit(String name) {
        return ("." + name).endsWith(".Cockpit");
    }

    private static List<String> classNames(File jar) throws IOException {
        if (!jar.isFile()) throw new IOException("there is no file " + jar.getName());
        try (JarFile file = new JarFile(jar)) {
            return file.stream()
                    .map(entry -> entry.getName())
                    .filter(name -> name.endsWith(".class") && !name.startsWith("META-INF/"))
                    .map(name -> name.substring(0, name.length() - ".class".length()).replace('/', '.'))
                    .collect(Collectors.toCollection(ArrayList::new));
        } catch (IOException failure) {
            throw new IOException(jar.getName() + " cannot be read as a jar: " + failure.getMessage());
        }
    }

    private static void printLogs(ICockpit cockpit) {
        try {
            List<String> logs = cockpit.getLogs();
            if (logs == null) return;
            logs.stream().limit(LOGS_MAX).map(line -> String.valueOf(line).replace('\n', ' '))
                    .forEach(line -> LOG.println(line.substring(0, Math.min(line.length(), LOG_LENGTH_MAX))));
        } catch (Throwable failure) {
            LOG.println("getLogs threw " + trace(failure));
        }
    }

    /** Logs the stack trace, and returns its gist. */
    private static String trace(Throwable failure) {
        Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
        cause.printStackTrace(LOG);
        String gist = cause.toString().replace('\n', ' ');
        if (cause instanceof NoClassDefFoundError && gist.contains("com/fasterxml/jackson")) {
            return gist + " (install libjackson2-databind-java, or pass --class-path)";
        }
        return cause.getStackTrace().length == 0 ? gist : gist + " at " + cause.getStackTrace()[0];
    }

    /** Halts, since the bot may have left threads or shutdown hooks behind. */
    private static void leave(int code, String lastWords) {
        if (lastWords != null) LOG.println(lastWords);
        LOG.flush();
        Runtime.getRuntime().halt(code);
    }
}
