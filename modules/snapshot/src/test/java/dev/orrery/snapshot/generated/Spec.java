package dev.orrery.snapshot.generated;

import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.world.GameObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Matrix4f;

/**
 * A type that the test has made up, with its own ways to make, change and look at a value. It uses
 * nothing of Orrery's model.
 */
interface Spec {
  /** The type as Java spells it. */
  String source();

  Object create(Game game, int depth);

  /** Uses a value as a game would, changing it if it can be changed. */
  default void use(Object value, Game game) {}

  /** Writes what code can see of a value, and hands its parts to {@link Game#see}. */
  default void show(Object value, Game game) {
    game.write(value);
  }

  /** Whether code can tell one instance from an equal one, by changing it. */
  default boolean hasIdentity(Object value) {
    return false;
  }

  /** A value that is made in one go. */
  record Leaf(String source, Function<Game, Object> maker) implements Spec {
    @Override
    public Object create(Game game, int depth) {
      return maker.apply(game);
    }

    @Override
    public void show(Object value, Game game) {
      if (value instanceof Unit unit) {
        game.write(
            "unit "
                + unit.rank
                + " "
                + unit.health
                + " "
                + unit.isAlive()
                + " "
                + unit.owner().id());
      } else {
        game.write(
            value instanceof GameObject object ? object.id() + " " + object.isAlive() : value);
      }
    }
  }

  record Matrix() implements Spec {
    @Override
    public String source() {
      return "org.joml.Matrix4f";
    }

    @Override
    public Object create(Game game, int depth) {
      return new Matrix4f();
    }

    @Override
    public void use(Object value, Game game) {
      Matrix4f matrix = (Matrix4f) value;
      switch (game.random.nextInt(4)) {
        case 0 -> matrix.rotateY(game.random.nextFloat());
        case 1 -> matrix.translate(game.random.nextFloat(), 1, 2);
        case 2 -> matrix.invert();
        default -> matrix.mul(new Matrix4f().rotationX(1));
      }
    }

    @Override
    public void show(Object value, Game game) {
      Matrix4f matrix = (Matrix4f) value;
      IntStream.range(0, 16).forEach(i -> game.write(matrix.get(i / 4, i % 4)));
      game.write(matrix.properties());
    }

    @Override
    public boolean hasIdentity(Object value) {
      return true;
    }
  }

  /** An array of floats if there is no element. */
  record ArrayOf(Spec element) implements Spec {
    @Override
    public String source() {
      return element == null ? "float[]" : "String[][]";
    }

    @Override
    public Object create(Game game, int depth) {
      return element == null
          ? new float[game.random.nextBoolean() ? 3 : 300]
          : new String[][] {{"a"}, {"b", null}};
    }

    @Override
    public void use(Object value, Game game) {
      if (value instanceof float[] floats) {
        floats[game.random.nextInt(floats.length)] += game.random.nextFloat();
      } else {
        ((String[][]) value)[game.random.nextInt(2)][0] = (String) element.create(game, 0);
      }
    }

    @Override
    public void show(Object value, Game game) {
      game.write(Arrays.deepToString(new Object[] {value}));
    }

    @Override
    public boolean hasIdentity(Object value) {
      return true;
    }
  }

  /** A generated record or class. Its fields are f0, f1 and so on. */
  final class Fields implements Spec {
    final String name;
    final boolean isRecord;
    final List<Spec> fields = new ArrayList<>();
    Class<?> type;

    Fields(String name, boolean isRecord) {
      this.name = name;
      this.isRecord = isRecord;
    }

    @Override
    public String source() {
      return name;
    }

    @Override
    public Object create(Game game, int depth) {
      Constructor<?> constructor = type.getConstructors()[0];
      Object[] arguments = new Object[constructor.getParameterCount()];
      Arrays.setAll(arguments, i -> game.valueOf(fields.get(i), depth + 1));
      return Reflection.construct(constructor, arguments);
    }

    @Override
    public void use(Object value, Game game) {
      int index = game.random.nextInt(fields.size());
      if (!Reflection.isFinal(field(index))) {
        Reflection.set(field(index), value, game.valueOf(fields.get(index), 1));
      }
    }

    @Override
    public void show(Object value, Game game) {
      IntStream.range(0, fields.size())
          .forEach(i -> game.see(fields.get(i), Reflection.get(field(i), value)));
    }

    private Field field(int index) {
      Field field =
          Reflection.instanceFields(type).stream()
              .filter(each -> each.getName().equals("f" + index))
              .findFirst()
              .orElseThrow();
      field.setAccessible(true);
      return field;
    }

    @Override
    public boolean hasIdentity(Object value) {
      return !isRecord;
    }
  }

  /** A sealed class or interface. */
  record OneOf(String source, List<Fields> variants) implements Spec {
    @Override
    public Object create(Game game, int depth) {
      return game.valueOf(game.pick(variants), depth);
    }

    @Override
    public void show(Object value, Game game) {
      variants.stream()
          .filter(each -> each.type.isInstance(value))
          .forEach(each -> game.see(each, value));
    }
  }

  /**
   * A collection, or a map if there is a type of value. Each instance is of one of several classes.
   */
  record Container(String declared, Spec key, Spec value, List<Supplier<Object>> classes)
      implements Spec {
    @Override
    public String source() {
      return declared + "<" + key.source() + (value == null ? "" : ", " + value.source()) + ">";
    }

    @Override
    public Object create(Game game, int depth) {
      Object container = game.pick(classes).get();
      for (int i = game.random.nextInt(depth > 3 ? 1 : 4); i > 0; i--) {
        add(container, game, depth + 1);
      }
      if (declared.equals("List") && game.random.nextInt(4) == 0) {
        List<?> list = (List<?>) container;
        return game.pick(
            List.of(
                list.stream().toList(),
                Collections.unmodifiableList(list),
                Arrays.asList(list.toArray())));
      }
      return container;
    }

    @SuppressWarnings("unchecked")
    private void add(Object container, Game game, int depth) {
      Object item = game.valueOf(key, depth);
      if (container instanceof Map<?, ?> map) {
        ((Map<Object, Object>) map).put(item, game.valueOf(value, depth));
      } else if (item != null) {
        ((Collection<Object>) container).add(item);
      }
    }

    @Override
    public void use(Object container, Game game) {
      Collection<?> keys =
          container instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) container;
      try {
        switch (game.random.nextInt(keys.isEmpty() ? 2 : 5)) {
          case 0 -> add(container, game, 2);
          // Enough to make a hash table grow.
          case 1 ->
              IntStream.range(0, key instanceof Leaf ? 14 : 1)
                  .forEach(i -> add(container, game, 4));
          case 2 -> game.write(keys.removeIf(each -> game.random.nextInt(4) > 0));
          case 3 ->
              game.see(
                  key, container instanceof Queue<?> queue ? queue.poll() : keys.iterator().next());
          default -> {
            Object first = keys.iterator().next();
            game.write(
                container instanceof Map<?, ?> map
                    ? map.get(first) == null
                    : !(keys instanceof Set<?>) || keys.contains(first));
          }
        }
      } catch (UnsupportedOperationException refused) {
        game.write("refused");
      }
    }

    @Override
    public void show(Object container, Game game) {
      game.write(container.getClass().getName().replace("RandomAccess", ""));
      if (container instanceof Map<?, ?> map) {
        map.forEach(
            (each, held) -> {
              game.see(key, each);
              game.see(value, held);
            });
      } else {
        ((Collection<?>) container).forEach(each -> game.see(key, each));
      }
    }

    @Override
    public boolean hasIdentity(Object container) {
      return !container.getClass().getName().matches(".*(Immutable|Unmodifiable).*");
    }
  }
}
