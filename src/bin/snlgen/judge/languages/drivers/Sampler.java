package snlgen;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;

/** Runs a class and samples its stack, as judge/running_line.rs says. Arguments: the class, and its own. */
final class Sampler {
    private static final int SKIPPED = 300, SAMPLES = 1000, MAX_DEPTH = 50;

    public static void main(String[] arguments) throws Exception {
        Thread sampler = new Thread(Sampler::sample);
        sampler.setDaemon(true);
        sampler.start();
        Method main = Class.forName(arguments[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
    }

    private static void sample() {
        StringBuilder stacks = new StringBuilder();
        for (int count = 0; count < SKIPPED + SAMPLES; ) {
            java.util.concurrent.locks.LockSupport.parkNanos(500_000);
            int[] lines = Thread.getAllStackTraces().values().stream().map(Sampler::usersLines)
                .max(Comparator.comparingInt(each -> each.length)).get();
            if (lines.length == 0 || count++ < SKIPPED) continue;
            stacks.append("\nsnlgen-stack:");
            for (int depth = 1; depth <= Math.min(lines.length, MAX_DEPTH); depth++) {
                stacks.append(' ').append(lines[lines.length - depth]);
            }
        }
        System.err.println(stacks);
        Runtime.getRuntime().halt(0);
    }

    private static int[] usersLines(StackTraceElement[] stack) {
        return Arrays.stream(stack).filter(frame -> "snlgen_copy.java".equals(frame.getFileName()))
            .mapToInt(StackTraceElement::getLineNumber).toArray();
    }
}
