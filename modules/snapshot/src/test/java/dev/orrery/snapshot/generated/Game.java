package dev.orrery.snapshot.generated;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Plays a world of generated classes at random, and writes down all that its code could see. */
final class Game {
  private record Seen(Spec spec, Object value) {}

  final Random random;

  private final Program program;
  private final World world;
  private final StringBuilder transcript = new StringBuilder();
  private final List<Seen> seen = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();

  private Game(Program program, World world, long seed) {
    this.program = program;
    this.world = world;
    this.random = new Random(seed);
  }

  /** Returns a line for each turn. */
  static List<String> play(Program program, World world, long seed, int turns) {
    Game game = new Game(program, world, seed);
    return IntStream.range(0, turns).mapToObj(turn -> game.turn()).toList();
  }

  private String turn() {
    transcript.setLength(0);
    seen.clear();
    numbers.clear();
    see(program.resource, world.resource(program.resource.type));
    for (GameObject object : world.roots()) {
      for (Spec.Fields spec : program.components) {
        object.components().stream().filter(spec.type::isInstance).forEach(each -> see(spec, each));
      }
    }
    List<GameObject> objects = world.roots();
    switch (random.nextInt(objects.size() < 4 ? 1 : 8)) {
      case 0 -> spawn();
      case 1 -> pick(objects).destroy();
      case 2 -> anyUnit().health = random.nextInt(9);
      default ->
          List.copyOf(seen).stream()
              .filter(each -> random.nextInt(seen.size()) < 4)
              .forEach(each -> each.spec.use(each.value, this));
    }
    world.update(1);
    return transcript.toString();
  }

  private Unit spawn() {
    GameObject object = world.createObject("");
    Unit unit = object.add(Unit.class);
    unit.rank = world.random().nextInt();
    Spec.Fields spec = pick(program.components);
    Component component = object.add(spec.type.asSubclass(Component.class));
    IntStream.range(0, 5).forEach(i -> spec.use(component, this));
    return unit;
  }

  Unit anyUnit() {
    return world.objectCount() == 0 ? spawn() : pick(world.roots()).require(Unit.class);
  }

  /** Returns a new value, or now and then one that is in the world already. */
  Object valueOf(Spec spec, int depth) {
    List<Seen> others = seen.stream().filter(each -> each.spec == spec).toList();
    if (!others.isEmpty() && random.nextInt(3) == 0) {
      return pick(others).value;
    }
    return depth > 5 && !(spec instanceof Spec.Leaf) ? null : spec.create(this, depth);
  }

  void see(Spec spec, Object value) {
    Integer earlier =
        value != null && spec.hasIdentity(value)
            ? numbers.putIfAbsent(value, numbers.size())
            : null;
    if (value == null || earlier != null) {
      write("@" + earlier);
      return;
    }
    if (!(spec instanceof Spec.Leaf)) {
      seen.add(new Seen(spec, value));
    }
    spec.show(value, this);
    write(";");
  }

  void write(Object text) {
    transcript.append(text).append(' ');
  }

  <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
