package dev.orrery.editor.internal.inspector;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One value of each selected object, such as the x of their positions.
 *
 * @param path names its control, such as {@code Patrol.stops.2.wait}
 * @param accessors one for each object; the first is of the object that was selected last
 * @param asOneEdit runs the writes to all objects as one step of the undo history
 */
record SelectedValues(String path, List<Accessor> accessors, Consumer<Runnable> asOneEdit) {
  /** Reads and writes one object's value. */
  record Accessor(Supplier<@Nullable Object> reader, Consumer<@Nullable Object> writer) {}

  @Nullable Object first() {
    return accessors.get(0).reader().get();
  }

  Stream<@Nullable Object> stream() {
    return accessors.stream().map(accessor -> accessor.reader().get());
  }

  /** Returns what a function gives for every object's value, or null if that differs. */
  <R> @Nullable R common(Function<@Nullable Object, R> aspect) {
    R first = aspect.apply(first());
    return stream().skip(1).allMatch(value -> first.equals(aspect.apply(value))) ? first : null;
  }

  /** Gives all the same value, which must be immutable. */
  void set(@Nullable Object value) {
    update(old -> value);
  }

  void update(UnaryOperator<@Nullable Object> change) {
    updateEach((index, old) -> change.apply(old));
  }

  /** Objects whose value stays equal are left alone, so that they get no override. */
  void updateEach(BiFunction<Integer, @Nullable Object, @Nullable Object> change) {
    asOneEdit.accept(
        () -> {
          for (int i = 0; i < accessors.size(); i++) {
            Object old = accessors.get(i).reader().get();
            Object next = change.apply(i, old);
            if (!Values.isSameSimpleValue(old, next)) {
              accessors.get(i).writer().accept(next);
            }
          }
        });
  }

  /** Returns a part of each value. Setting it makes each object a new whole from its own. */
  SelectedValues part(
      String name,
      UnaryOperator<@Nullable Object> partOfWhole,
      BiFunction<@Nullable Object, @Nullable Object, Object> wholeWithPart) {
    return new SelectedValues(
        path + "." + name,
        accessors.stream()
            .map(
                accessor ->
                    new Accessor(
                        () -> partOfWhole.apply(accessor.reader().get()),
                        part ->
                            accessor
                                .writer()
                                .accept(wholeWithPart.apply(accessor.reader().get(), part))))
            .toList(),
        asOneEdit);
  }
}
