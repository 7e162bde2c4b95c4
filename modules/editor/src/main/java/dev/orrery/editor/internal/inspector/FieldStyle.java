package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.check.Hints;
import dev.orrery.editor.internal.check.Range;
import dev.orrery.editor.internal.check.Unit;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How the annotations of a field ask for it to be shown, for the objects that are selected.
 *
 * @param nullable whether the field is marked {@code @Nullable}
 * @param bitNames null unless it is shown as bits
 */
record FieldStyle(
    @Nullable Range range,
    Unit unit,
    boolean readOnly,
    boolean nullable,
    @Nullable List<String> bitNames,
    boolean points,
    List<String> fileTypes) {
  static final FieldStyle PLAIN =
      new FieldStyle(null, Unit.NONE, false, false, null, false, List.of());
  static final FieldStyle READ_ONLY =
      new FieldStyle(null, Unit.NONE, true, false, null, false, List.of());

  FieldStyle withUnit(Unit other) {
    return new FieldStyle(range, other, readOnly, nullable, bitNames, points, fileTypes);
  }

  /** Throws what the game's methods for units and names throw. */
  static FieldStyle of(Hints hints, Object holder, boolean insideReadOnly) {
    Function<Object, List<String>> bitNames = hints.bitNames();
    return new FieldStyle(
        hints.range(),
        hints.unit().apply(holder),
        insideReadOnly || hints.readOnly(),
        hints.nullable(),
        bitNames == null ? null : bitNames.apply(holder),
        hints.points(),
        hints.fileTypes());
  }

  /** Returns the style for a value that the annotations are not about, such as a map's key. */
  FieldStyle withoutAnnotations() {
    return readOnly ? READ_ONLY : PLAIN;
  }
}
