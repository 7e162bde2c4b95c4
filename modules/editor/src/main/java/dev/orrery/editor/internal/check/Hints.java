package dev.orrery.editor.internal.check;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the annotations of one field say. The functions take the value that holds the field.
 *
 * @param nullable whether the field is marked {@code @Nullable}
 * @param bitNames null unless the field is shown as bits
 * @param fileTypes empty for all
 */
public record Hints(
    @Nullable Range range,
    boolean nullable,
    Function<Object, Unit> unit,
    String help,
    boolean readOnly,
    boolean hidden,
    Predicate<Object> shownIf,
    @Nullable Function<Object, List<String>> bitNames,
    boolean points,
    List<String> fileTypes) {}
