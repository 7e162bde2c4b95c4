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
 * @param cells one for each object; the first is of the object that was selected last
 * @param asOneEdit runs the writes to all objects as one step of the undo history
 */
record Cells(String path, List<Cell> cells, Consumer<Runnable> asOneEdit) {
  /** The value of one object. */
  record Cell(Supplier<@Nullable Object> reader, Consumer<@Nullable Object> writer) {}

  @Nullable Object first() {
    return cells.get(0).reader().get();
  }

  Stream<@Nullable Object> values() {
    return cells.stream().map(cell -> cell.reader().get());
  }

  /** Returns what a function gives for every object's value, or null if that differs. */
  <R> @Nullable R common(Function<@Nullable Object, R> aspect) {
    R first = aspect.apply(first());
    return values().skip(1).allMatch(value -> first.equals(aspect.apply(value))) ? first : null;
  }

  /** Gives all the same value, which must be one that cannot change. */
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
          for (int i = 0; i < cells.size(); i++) {
            Object old = cells.get(i).reader().get();
            Object next = change.apply(i, old);
            if (!Values.isPlainlyEqual(old, next)) {
              cells.get(i).writer().accept(next);
            }
          }
        });
  }

  /** Returns a part of each value. Setting it makes each object a new whole from its own. */
  Cells part(
      String name,
      UnaryOperator<@Nullable Object> partOfWhole,
      BiFunction<@Nullable Object, @Nullable Object, Object> wholeWithPart) {
    return new Cells(
        path + "." + name,
        cells.stream()
            .map(
                cell ->
                    new Cell(
                        () -> partOfWhole.apply(cell.reader().get()),
                        part ->
                            cell.writer().accept(wholeWithPart.apply(cell.reader().get(), part))))
            .toList(),
        asOneEdit);
  }
}
