package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.check.Hints;
import dev.orrery.editor.internal.check.Range;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the controls for a value by its type, and lays out what is nested in it. */
final class Fields {
  private final Context context;
  private final Form form;
  private final NumberFields numbers;
  private final GameWidgets widgets;

  /** The plain objects around the present row. In play, one can hold itself. */
  private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());

  Fields(Context context, Form form) {
    this.context = context;
    this.form = form;
    numbers = new NumberFields(context.document.history());
    widgets = new GameWidgets(context, form);
  }

  /**
   * Adds a row for each field of a class or record that its annotations let be seen.
   *
   * @param fieldAt gives the field with an index
   * @param onRow is told of each row
   */
  void addProperties(
      Slot holder, IntFunction<Slot> fieldAt, int depth, BiConsumer<Property, Row> onRow) {
    PropertyType type = holder.type();
    for (int i = 0; i < type.properties().size(); i++) {
      Hints hints = context.problems.rules().hints(type, i);
      // A drag may pass through 0, and must not lose its field to a new form.
      form.watch(() -> styleOf(hints, holder), context.document.history()::isGrouping);
      Style style = styleOf(hints, holder);
      if (style != null) {
        Property property = type.properties().get(i);
        Row row = form.row(Widgets.title(property.name()), depth);
        add(row, fieldAt.apply(i).with(style));
        row.explain(helpOf(hints, style));
        onRow.accept(property, row);
      }
    }
  }

  /** Returns null unless the field is shown for all of the objects. */
  private static @Nullable Style styleOf(Hints hints, Slot holder) {
    Object first = holder.cells().first();
    Class<?> type = holder.type().javaType();
    if (hints.hidden()
        || first == null
        || !holder.cells().values().allMatch(each -> isShown(hints, type, each))) {
      return null;
    }
    try {
      return Style.of(hints, first, holder.style().readOnly());
    } catch (RuntimeException listedAsProblem) {
      return holder.style().bare();
    }
  }

  private static boolean isShown(Hints hints, Class<?> type, @Nullable Object holder) {
    return holder != null && type.isInstance(holder) && hints.shownIf().test(holder);
  }

  private static String helpOf(Hints hints, Style style) {
    Range range = style.range();
    boolean limited =
        range != null && (Double.isFinite(range.min()) || Double.isFinite(range.max()));
    String rule =
        range != null && limited ? "It must be " + range.describe(style.unit()) + "." : "";
    return (hints.help() + " " + rule + (style.readOnly() ? " It is read-only." : ""))
        .strip()
        .replace("  ", " ");
  }

  void add(Row row, Slot slot) {
    fill(row, slot);
    row.about(slot.path());
    if (slot.style().readOnly()) {
      row.lock();
    }
  }

  private void fill(Row row, Slot slot) {
    if (widgets.add(row, slot)) {
      return;
    }
    Cells cells = slot.cells();
    switch (slot.type().kind()) {
      case BOOLEAN ->
          row.put(row.check(slot.path(), () -> cells.common(Boolean.TRUE::equals), cells::set));
      case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> addNumber(row, slot);
      case CHAR -> addText(row, cells, Fields::character);
      case STRING -> addText(row, cells, typed -> typed);
      case ASSET -> AssetField.add(context, form, row, slot);
      case ENUM ->
          ChoiceField.add(
              form,
              row,
              cells,
              List.<Object>of(slot.type().javaType().getEnumConstants()),
              value -> value,
              cells::set);
      case OBJECT, OBJECT_ID, COMPONENT ->
          new ReferenceField(context.document, row, slot).addTo(form);
      case VECTOR ->
          numbers.addVector(
              row,
              slot.type().coordinates(),
              IntStream.range(0, slot.fewestParts())
                  .mapToObj(i -> NumberFields.Source.of(slot.part(i)))
                  .toList());
      case CODED -> fill(row, slot.part(0));
      case VARIANT -> addVariant(row, slot);
      case RECORD, CLASS -> addRecord(row, slot);
      case ARRAY, LIST, SET, MAP -> {
        ListField list = new ListField(context, form, row, slot);
        if (slot.style().points()) {
          list.addPoints(numbers);
        } else {
          list.addElements(this::add);
        }
      }
    }
  }

  private void addNumber(Row row, Slot slot) {
    List<String> bitNames = slot.style().bitNames();
    if (bitNames == null) {
      numbers.addNumber(row, NumberFields.Source.of(slot));
    } else {
      BitsField.add(row, slot, bitNames);
    }
  }

  private static void addText(Row row, Cells cells, Function<String, Object> parse) {
    row.put(
        row.text(
            cells.path(),
            () -> cells.common(value -> Objects.toString(value, "")),
            typed -> cells.set(parse.apply(typed))));
  }

  private static Character character(String typed) {
    if (typed.length() != 1) {
      throw new IllegalArgumentException("This field holds exactly one character.");
    }
    return typed.charAt(0);
  }

  private void addVariant(Row row, Slot slot) {
    UnaryOperator<@Nullable Object> variantOf =
        value -> value == null ? null : slot.type().variantOf(value);
    Supplier<@Nullable Object> common =
        () -> slot.cells().common(value -> Optional.ofNullable(variantOf.apply(value)));
    form.watch(common);
    ChoiceField.add(
        form,
        row,
        slot.cells(),
        List.copyOf(slot.type().variants()),
        variantOf,
        chosen ->
            slot.cells()
                .update(
                    old ->
                        variantOf.apply(old) == chosen
                            ? old
                            : Values.fresh((PropertyType) chosen)));
    if (common.get() != null && variantOf.apply(slot.cells().first()) instanceof PropertyType all) {
      addNested(slot.as(all), row.depth + 1);
    }
  }

  private void addRecord(Row row, Slot slot) {
    if (slot.type().javaType() == dev.orrery.draw.Color.class) {
      ColorField.add(form, row, slot.cells());
      return;
    }
    Cells cells = slot.cells();
    form.watch(() -> cells.common(Objects::isNull));
    Boolean missing = cells.common(Objects::isNull);
    if (Boolean.FALSE.equals(missing)) {
      String typeName = slot.type().toString();
      row.put(Widgets.label(typeName.equals(row.label.getText()) ? "" : typeName, Theme.MUTED));
      if (slot.style().nullable()) {
        row.putRight(
            Widgets.button(
                Glyph.REMOVE, "Clear " + slot.path(), row.clicked(() -> cells.set(null))));
      }
      addNested(slot, row.depth + 1);
    } else {
      row.put(
          Widgets.button(
              missing == null ? "Create Where Missing" : "Create " + slot.type(),
              row.clicked(
                  () -> cells.update(old -> old == null ? Values.fresh(slot.type()) : old))));
    }
  }

  private void addNested(Slot slot, int depth) {
    Object first = slot.cells().first();
    if (enclosing.add(first)) {
      addProperties(slot, slot::part, depth, (property, row) -> {});
      enclosing.remove(first);
    } else {
      form.row("", depth).put(Widgets.label("The same as above", Theme.MUTED));
    }
  }
}
