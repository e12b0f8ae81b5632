import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Calls a solution as the judge does, and answers one case a line. Its arguments are the class, the method's
 * name, and the mark that tells an answer from a debug print.
 */
public class MatchfallHarness {
    private static final int SHOWN_FRAMES = 12;

    public static void main(String[] words) throws Exception {
        try {
            serve(Class.forName(words[0]), words[1], words[2]);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable error = wrapper.getCause();
            error.setStackTrace(Arrays.stream(error.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().contains(".reflect."))
                .limit(SHOWN_FRAMES)
                .toArray(StackTraceElement[]::new));
            error.printStackTrace();
            System.exit(1);
        }
    }

    private static void serve(Class<?> solution, String entry, String mark) throws Exception {
        // A helper may have the same name and more parameters.
        Method method = Arrays.stream(solution.getDeclaredMethods())
            .filter(each -> each.getName().equals(entry))
            .min((one, other) -> one.getParameterCount() - other.getParameterCount())
            .orElseThrow(() -> new InvocationTargetException(new NoSuchMethodException(solution.getName() + "." + entry)));
        var constructor = solution.getDeclaredConstructor();
        method.setAccessible(true);
        constructor.setAccessible(true);
        var cases = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        System.out.println("\n" + mark + "ready");
        for (String line; (line = cases.readLine()) != null;) {
            String nested = Arrays.deepToString(new Object[] {method.invoke(constructor.newInstance(), arguments(line))});
            System.out.println("\n" + mark + nested.substring(1, nested.length() - 1));
        }
    }

    /** Reads the compact JSON of a grid, of two strings or of two numbers. */
    private static Object[] arguments(String line) {
        if (line.startsWith("[[[")) {
            String[] rows = line.substring(3, line.length() - 3).split("\\],\\[");
            return new Object[] {Arrays.stream(rows).map(MatchfallHarness::numbers).toArray(int[][]::new)};
        }
        if (line.startsWith("[\"")) {
            return line.substring(2, line.length() - 2).split("\",\"", -1);
        }
        return Arrays.stream(numbers(line.substring(1, line.length() - 1))).boxed().toArray();
    }

    private static int[] numbers(String list) {
        return Arrays.stream(list.split(",")).mapToInt(Integer::parseInt).toArray();
    }
}
