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
final class FieldRows {
  private final InspectorContext context;
  private final Form form;
  private final NumberFields numbers;
  private final CustomWidgets widgets;

  /** The plain objects around the present row. In play, one can hold itself. */
  private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());

  FieldRows(InspectorContext context, Form form) {
    this.context = context;
    this.form = form;
    numbers = new NumberFields(context.document.history());
    widgets = new CustomWidgets(context, form);
  }

  /**
   * Adds a row for each field of a class or record that its annotations let be seen.
   *
   * @param fieldAt gives the field with an index
   * @param onRow is told of each row
   */
  void addProperties(
      FieldModel holder,
      IntFunction<FieldModel> fieldAt,
      int depth,
      BiConsumer<Property, Row> onRow) {
    PropertyType type = holder.type();
    for (int i = 0; i < type.properties().size(); i++) {
      Hints hints = context.problems.rules().hints(type, i);
      // A drag may pass through 0, and must not lose its field to a new form.
      form.rebuildOnChange(() -> styleOf(hints, holder), context.document.history()::isGrouping);
      FieldStyle style = styleOf(hints, holder);
      if (style != null) {
        Property property = type.properties().get(i);
        Row row = form.row(Widgets.title(property.name()), depth);
        add(row, fieldAt.apply(i).with(style));
        row.setHelp(helpOf(hints, style));
        onRow.accept(property, row);
      }
    }
  }

  /** Returns null unless the field is shown for all of the objects. */
  private static @Nullable FieldStyle styleOf(Hints hints, FieldModel holder) {
    Object first = holder.values().first();
    Class<?> type = holder.type().javaType();
    if (hints.hidden()
        || first == null
        || !holder.values().stream().allMatch(each -> isShown(hints, type, each))) {
      return null;
    }
    try {
      return FieldStyle.of(hints, first, holder.style().readOnly());
    } catch (RuntimeException listedAsProblem) {
      return holder.style().withoutAnnotations();
    }
  }

  private static boolean isShown(Hints hints, Class<?> type, @Nullable Object holder) {
    return holder != null && type.isInstance(holder) && hints.shownIf().test(holder);
  }

  private static String helpOf(Hints hints, FieldStyle style) {
    Range range = style.range();
    boolean limited =
        range != null && (Double.isFinite(range.min()) || Double.isFinite(range.max()));
    String rule =
        range != null && limited ? "It must be " + range.describe(style.unit()) + "." : "";
    return (hints.help() + " " + rule + (style.readOnly() ? " It is read-only." : ""))
        .strip()
        .replace("  ", " ");
  }

  void add(Row row, FieldModel model) {
    fill(row, model);
    row.addProblemsOf(model.path());
    if (model.style().readOnly()) {
      row.setReadOnly();
    }
  }

  private void fill(Row row, FieldModel model) {
    if (widgets.add(row, model)) {
      return;
    }
    SelectedValues values = model.values();
    switch (model.type().kind()) {
      case BOOLEAN ->
          row.put(row.check(model.path(), () -> values.common(Boolean.TRUE::equals), values::set));
      case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> addNumber(row, model);
      case CHAR -> addText(row, values, FieldRows::character);
      case STRING -> addText(row, values, typed -> typed);
      case ASSET -> AssetField.add(context, form, row, model);
      case ENUM ->
          ChoiceField.add(
              form,
              row,
              values,
              List.<Object>of(model.type().javaType().getEnumConstants()),
              value -> value,
              values::set);
      case OBJECT, OBJECT_ID, COMPONENT ->
          new ReferenceField(context.document, row, model).addTo(form);
      case VECTOR ->
          numbers.addVector(
              row,
              model.type().coordinates(),
              IntStream.range(0, model.minPartCount())
                  .mapToObj(i -> NumberFields.Source.of(model.part(i)))
                  .toList());
      case CODED -> fill(row, model.part(0));
      case VARIANT -> addVariant(row, model);
      case RECORD, CLASS -> addRecord(row, model);
      case ARRAY, LIST, SET, MAP -> {
        ListField list = new ListField(context, form, row, model);
        if (model.style().points()) {
          list.addPoints(numbers);
        } else {
          list.addElements(this::add);
        }
      }
    }
  }

  private void addNumber(Row row, FieldModel model) {
    List<String> bitNames = model.style().bitNames();
    if (bitNames == null) {
      numbers.addNumber(row, NumberFields.Source.of(model));
    } else {
      BitsField.add(row, model, bitNames);
    }
  }

  private static void addText(Row row, SelectedValues values, Function<String, Object> parse) {
    row.put(
        row.text(
            values.path(),
            () -> values.common(value -> Objects.toString(value, "")),
            typed -> values.set(parse.apply(typed))));
  }

  private static Character character(String typed) {
    if (typed.length() != 1) {
      throw new IllegalArgumentException("This field holds exactly one character.");
    }
    return typed.charAt(0);
  }

  private void addVariant(Row row, FieldModel model) {
    UnaryOperator<@Nullable Object> variantOf =
        value -> value == null ? null : model.type().variantOf(value);
    Supplier<@Nullable Object> common =
        () -> model.values().common(value -> Optional.ofNullable(variantOf.apply(value)));
    form.rebuildOnChange(common);
    ChoiceField.add(
        form,
        row,
        model.values(),
        List.copyOf(model.type().variants()),
        variantOf,
        chosen ->
            model
                .values()
                .update(
                    old ->
                        variantOf.apply(old) == chosen
                            ? old
                            : Values.startingValue((PropertyType) chosen)));
    if (common.get() != null
        && variantOf.apply(model.values().first()) instanceof PropertyType all) {
      addNested(model.as(all), row.depth + 1);
    }
  }

  private void addRecord(Row row, FieldModel model) {
    if (model.type().javaType() == dev.orrery.draw.Color.class) {
      ColorField.add(form, row, model.values());
      return;
    }
    SelectedValues values = model.values();
    form.rebuildOnChange(() -> values.common(Objects::isNull));
    Boolean missing = values.common(Objects::isNull);
    if (Boolean.FALSE.equals(missing)) {
      String typeName = model.type().toString();
      row.put(Widgets.label(typeName.equals(row.label.getText()) ? "" : typeName, Theme.MUTED));
      if (model.style().nullable()) {
        row.putRight(
            Widgets.button(
                Glyph.REMOVE, "Clear " + model.path(), row.editAction(() -> values.set(null))));
      }
      addNested(model, row.depth + 1);
    } else {
      row.put(
          Widgets.button(
              missing == null ? "Create Where Missing" : "Create " + model.type(),
              row.editAction(
                  () ->
                      values.update(
                          old -> old == null ? Values.startingValue(model.type()) : old))));
    }
  }

  private void addNested(FieldModel model, int depth) {
    Object first = model.values().first();
    if (enclosing.add(first)) {
      addProperties(model, model::part, depth, (property, row) -> {});
      enclosing.remove(first);
    } else {
      form.row("", depth).put(Widgets.label("The same as above", Theme.MUTED));
    }
  }
}
