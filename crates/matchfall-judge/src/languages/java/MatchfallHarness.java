import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Calls a Java solution as LeetCode does. It reads one case per line, and prints one answer per line.
 *
 * <p>The arguments are the solution's class, the name of the method to call, and a prefix for each answer.
 * The prefix distinguishes the answers from the solution's debug output.
 */
public class MatchfallHarness {
    private static final int MAX_STACK_FRAMES = 12;

    public static void main(String[] args) throws Exception {
        try {
            answerCases(Class.forName(args[0]), args[1], args[2]);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable error = wrapper.getCause();
            // The frames of reflection and of this harness are left out.
            error.setStackTrace(Arrays.stream(error.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().contains(".reflect."))
                .limit(MAX_STACK_FRAMES)
                .toArray(StackTraceElement[]::new));
            error.printStackTrace();
            System.exit(1);
        }
    }

    private static void answerCases(Class<?> solution, String entry, String prefix) throws Exception {
        // A helper method may have the same name and more parameters.
        Method method = Arrays.stream(solution.getDeclaredMethods())
            .filter(candidate -> candidate.getName().equals(entry))
            .min((one, other) -> one.getParameterCount() - other.getParameterCount())
            .orElseThrow(() ->
                new InvocationTargetException(new NoSuchMethodException(solution.getName() + "." + entry)));
        var constructor = solution.getDeclaredConstructor();
        method.setAccessible(true);
        constructor.setAccessible(true);
        var cases = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        System.out.println("\n" + prefix + "ready");
        for (String line; (line = cases.readLine()) != null;) {
            Object answer = method.invoke(constructor.newInstance(), parseArguments(line));
            System.out.println("\n" + prefix + formatAnswer(answer));
        }
    }

    /** Formats a number or a nested array. `deepToString` needs an outer array, whose brackets are removed. */
    private static String formatAnswer(Object answer) {
        String wrapped = Arrays.deepToString(new Object[] {answer});
        return wrapped.substring(1, wrapped.length() - 1);
    }

    /** Reads the compact JSON of a grid, of two strings or of two numbers. */
    private static Object[] parseArguments(String line) {
        if (line.startsWith("[[[")) {
            String[] rows = line.substring(3, line.length() - 3).split("\\],\\[");
            int[][] grid = Arrays.stream(rows).map(MatchfallHarness::parseNumbers).toArray(int[][]::new);
            return new Object[] {grid};
        }
        if (line.startsWith("[\"")) {
            return line.substring(2, line.length() - 2).split("\",\"", -1);
        }
        return Arrays.stream(parseNumbers(line.substring(1, line.length() - 1))).boxed().toArray();
    }

    private static int[] parseNumbers(String list) {
        return Arrays.stream(list.split(",")).mapToInt(Integer::parseInt).toArray();
    }
}
