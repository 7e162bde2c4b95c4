package dev.orrery.snapshot.generated;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** Makes up component classes, a resource and the types of their fields, and compiles them. */
final class Program {
  private static final Spec NUMBER = new Spec.Leaf("Integer", game -> game.random.nextInt(200) * 7);
  private static final Spec TEXT =
      new Spec.Leaf(
          "String",
          game ->
              game.pick(List.of("$shared", "$items", "é", ""))
                  + game.pick(List.of("", game.random.nextInt(50))));
  private static final Spec MOOD =
      new Spec.Leaf("Unit.Mood", game -> game.pick(List.of(Unit.Mood.values())));
  private static final Spec UNIT = new Spec.Leaf("Unit", Game::anyUnit);
  private static final Spec OBJECT = new Spec.Leaf("GameObject", game -> game.anyUnit().owner());
  private static final Spec REAL = new Spec.Leaf("Double", game -> game.random.nextGaussian());
  private static final Spec JOBS = new Spec.Container("PriorityQueue", TEXT, null, List.of());

  final List<Spec.Fields> components = new ArrayList<>();
  final Spec.Fields resource;

  private final Random random;
  private final List<Spec> made = new ArrayList<>();
  private final List<Spec.Fields> classes = new ArrayList<>();
  private final StringBuilder source =
      new StringBuilder(
          "import java.util.*; import dev.orrery.world.*; import dev.orrery.snapshot.generated.Unit;\npublic class Made {\n");

  Program(long seed, Path folder) throws IOException, ClassNotFoundException {
    random = new Random(seed);
    for (int i = 0; i < 3; i++) {
      components.add(holder("extends Component"));
    }
    resource = holder("");
    Path file = Files.writeString(folder.resolve("Made.java"), source + "}");
    String classPath =
        System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, file.toString()))
        .isZero();
    ClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Program.class.getClassLoader());
    for (Spec.Fields each : classes) {
      each.type = loader.loadClass("Made$" + each.name);
    }
  }

  private Spec.Fields newClass(boolean isRecord) {
    Spec.Fields spec = new Spec.Fields("C" + classes.size(), isRecord);
    classes.add(spec);
    return spec;
  }

  /** Its first field is final and has a comparator that only the initializer knows. */
  private Spec.Fields holder(String parent) {
    Spec.Fields spec = newClass(false);
    spec.fields.add(JOBS);
    IntStream.range(0, 5).forEach(i -> spec.fields.add(type(0)));
    String fields =
        IntStream.range(1, 6).mapToObj(i -> declare(spec, i) + "; ").collect(Collectors.joining());
    source.append(
        "public static class %s %s { final %s = new PriorityQueue<>(Comparator.comparing(String::length)); %s}\n"
            .formatted(spec.name, parent, declare(spec, 0), fields));
    return spec;
  }

  private static String declare(Spec.Fields spec, int field) {
    String type = spec.fields.get(field).source();
    return (type.equals("Double") ? "double" : type) + " f" + field;
  }

  @SuppressWarnings("JdkObsolete") // Games use LinkedList too.
  private Spec type(int depth) {
    // Using a type twice is what lets two fields share a value.
    if (!made.isEmpty() && random.nextInt(3) == 0) {
      return made.get(random.nextInt(made.size()));
    }
    Spec spec =
        switch (depth > 2 ? 0 : random.nextInt(9)) {
          case 0 -> pick(NUMBER, TEXT, MOOD, UNIT, OBJECT, REAL);
          case 1 -> pick(new Spec.Matrix(), new Spec.ArrayOf(null), new Spec.ArrayOf(TEXT));
          case 2 -> fields(random.nextBoolean(), "", depth);
          case 3 -> sealed(depth);
          case 4 ->
              new Spec.Container(
                  "List", type(depth + 1), null, List.of(ArrayList::new, LinkedList::new));
          case 5 -> keyed("Set", null);
          case 6 ->
              pick(
                  new Spec.Container(
                      "Queue",
                      NUMBER,
                      null,
                      List.of(
                          ArrayDeque::new,
                          PriorityQueue::new,
                          () -> new PriorityQueue<>(Comparator.reverseOrder()))),
                  new Spec.Container(
                      "Queue", UNIT, null, List.of(() -> new PriorityQueue<>(Unit.BY_HEALTH))));
          default -> keyed("Map", type(depth + 1));
        };
    made.add(spec);
    return spec;
  }

  private Spec keyed(String declared, Spec value) {
    Spec key = pick(NUMBER, TEXT, MOOD, UNIT, OBJECT);
    boolean set = value == null;
    List<Supplier<Object>> kinds = new ArrayList<>();
    kinds.add(set ? LinkedHashSet::new : LinkedHashMap::new);
    if (!set) {
      kinds.add(() -> new LinkedHashMap<>(16, 0.75f, true));
    }
    if (key == NUMBER || key == TEXT) {
      kinds.add(set ? HashSet::new : HashMap::new);
      kinds.add(set ? () -> new HashSet<>(4) : () -> new HashMap<>(100));
      kinds.add(set ? TreeSet::new : () -> new TreeMap<>(Comparator.reverseOrder()));
    } else if (key == OBJECT) {
      kinds.add(set ? HashSet::new : HashMap::new);
    } else if (key == UNIT) {
      kinds.add(set ? () -> new TreeSet<>(Unit.BY_RANK) : () -> new TreeMap<>(Unit.BY_RANK));
    } else if (key == MOOD) {
      kinds.add(set ? () -> EnumSet.noneOf(Unit.Mood.class) : () -> new EnumMap<>(Unit.Mood.class));
    }
    return new Spec.Container(declared, key, value, kinds);
  }

  /**
   * A class may refer to its own kind, and so be in a cycle. Half of them have no constructor
   * without parameters.
   */
  private Spec.Fields fields(boolean isRecord, String parent, int depth) {
    Spec.Fields spec = newClass(isRecord);
    IntStream.range(0, 2).forEach(i -> spec.fields.add(type(depth + 1)));
    String parameters = declare(spec, 0) + ", " + declare(spec, 1);
    if (isRecord) {
      source.append("public record %s(%s) %s {}\n".formatted(spec.name, parameters, parent));
    } else {
      spec.fields.add(spec);
      source.append(
          "public static final class %s %s { %s; %s; %s; public %1$s(%s) { this.f0 = f0; this.f1 = f1; } %s }\n"
              .formatted(
                  spec.name,
                  parent,
                  declare(spec, 0),
                  declare(spec, 1),
                  declare(spec, 2),
                  parameters,
                  pick("", "private " + spec.name + "() {}")));
    }
    return spec;
  }

  private Spec sealed(int depth) {
    Spec.Fields name = newClass(false);
    boolean isInterface = random.nextBoolean();
    source.append(
        "public %s %s {}\n"
            .formatted(
                isInterface ? "sealed interface" : "abstract static sealed class", name.name));
    String parent = (isInterface ? "implements " : "extends ") + name.name;
    List<Spec.Fields> variants =
        List.of(fields(isInterface, parent, depth + 1), fields(false, parent, depth + 1));
    made.add(variants.get(1));
    return new Spec.OneOf(name.name, variants);
  }

  @SafeVarargs
  private <T> T pick(T... options) {
    return options[random.nextInt(options.length)];
  }

  @Override
  public String toString() {
    return source.toString();
  }
}
