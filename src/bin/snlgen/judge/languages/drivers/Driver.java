package snlgen;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;

/** Runs a pasted Java solution. Arguments: the method, and the directory of its classes. */
final class Driver {
    public static void main(String[] arguments) throws Exception {
        Method method = find(new File(arguments[1]), arguments[0]);
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in));
        String token = boards.readLine();
        System.setIn(new ByteArrayInputStream(new byte[0]));
        FileOutputStream replies = new FileOutputStream(FileDescriptor.out);
        replies.write((token + "\n").getBytes());
        for (String size; (size = boards.readLine()) != null; ) {
            int[][] board = new int[Integer.parseInt(size)][];
            for (int row = 0; row < board.length; row++) {
                String[] cells = boards.readLine().split(" ");
                board[row] = Arrays.stream(cells).mapToInt(Integer::parseInt).toArray();
            }
            try {
                Object owner = Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
                Object answer = method.invoke(owner, (Object) board);
                System.out.flush();
                replies.write((token + " " + (answer instanceof String ? "\"" + answer + "\"" : answer) + "\n").getBytes());
            } catch (InvocationTargetException | ExceptionInInitializerError error) {
                die(error.getCause());
            }
        }
    }

    /** The method in the class Solution, or else in a class of any other name. */
    private static Method find(File directory, String function) throws ClassNotFoundException {
        String[] files = directory.list((parent, name) -> name.endsWith(".class"));
        Arrays.sort(files, Comparator.comparing((String name) -> !name.equals("Solution.class")).thenComparing(name -> name));
        for (String file : files) {
            Class<?> type = Class.forName(file.replace(".class", ""), false, Driver.class.getClassLoader());
            try {
                Method method = type.getDeclaredMethod(function, int[][].class);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException absent) {
                // Try the next class.
            }
        }
        System.err.println("The file needs a class Solution with a method int " + function + "(int[][] board).");
        System.exit(1);
        return null;
    }

    /** A new instance, with a new outer instance if it is an inner class. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(type.getEnclosingClass())) : constructor.newInstance();
    }

    /** Prints the error as Java would, and does not wait for the solution's other threads. */
    private static void die(Throwable error) {
        System.out.flush();
        System.err.print("\nException in thread \"main\" ");
        error.printStackTrace();
        System.exit(1);
    }
}
