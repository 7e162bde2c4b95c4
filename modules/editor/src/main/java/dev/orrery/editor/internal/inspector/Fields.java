package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Picker;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.AssetPath;
import java.awt.Dimension;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Chooses the controls for a value by its type, and lays out what is nested in it. */
final class Fields {
  private static final int PAGE = 30;

  private final Document document;
  private final Form form;
  private final NumberFields numbers;

  /** By a list's path, where the elements on show begin. It outlasts the form. */
  private final Map<String, Integer> pages;

  Fields(Document document, Form form, Map<String, Integer> pages) {
    this.document = document;
    this.form = form;
    this.pages = pages;
    numbers = new NumberFields(document.history());
  }

  Form.Row add(String label, Slot slot, int depth) {
    Form.Row row = form.row(label, depth);
    fill(row, slot);
    return row;
  }

  private void fill(Form.Row row, Slot slot) {
    PropertyType type = slot.type();
    switch (type.kind()) {
      case BOOLEAN ->
          row.put(row.check(slot.path(), () -> Boolean.TRUE.equals(slot.get()), slot::set));
      case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE ->
          numbers.addNumber(row, NumberFields.Source.of(slot));
      case CHAR -> addText(row, slot, Fields::character);
      case STRING -> addText(row, slot, typed -> typed);
      case ASSET ->
          addText(row, slot, typed -> typed.isBlank() ? null : new AssetPath(typed.strip()));
      case ENUM ->
          row.put(
              choice(
                  row,
                  slot.path(),
                  List.<Object>of(type.javaType().getEnumConstants()),
                  constant -> Widgets.title(((Enum<?>) constant).name()),
                  slot::get,
                  slot::set));
      case OBJECT, OBJECT_ID, COMPONENT -> new ReferenceField(document, row, slot).addTo(form);
      case VECTOR -> {
        List<String> axes = type.coordinates();
        numbers.addVector(
            row,
            axes,
            IntStream.range(0, axes.size())
                .mapToObj(i -> NumberFields.Source.of(slot.part(i, axes.get(i))))
                .toList());
      }
      case CODED -> fill(row, slot.part(0, "value"));
      case VARIANT -> addVariant(row, slot);
      case RECORD, CLASS -> addRecord(row, slot);
      case ARRAY, LIST, SET, MAP -> addCollection(row, slot);
    }
  }

  private void addText(Form.Row row, Slot slot, Function<String, @Nullable Object> parse) {
    row.put(
        row.text(
            slot.path(),
            () -> Objects.toString(slot.get(), ""),
            typed -> slot.set(parse.apply(typed))));
  }

  private static Character character(String typed) {
    if (typed.length() != 1) {
      throw new IllegalArgumentException("This field holds exactly one character.");
    }
    return typed.charAt(0);
  }

  private JComboBox<Object> choice(
      Form.Row row,
      String name,
      List<Object> options,
      Function<Object, String> title,
      Supplier<@Nullable Object> read,
      Consumer<Object> write) {
    JComboBox<Object> box = new JComboBox<>(options.toArray());
    box.setName(name);
    box.setRenderer(Widgets.renderer((label, option) -> label.setText(title.apply(option))));
    box.setPreferredSize(new Dimension(10, box.getPreferredSize().height));
    form.follow(
        () -> {
          if (!box.isPopupVisible() && box.getSelectedItem() != read.get()) {
            box.setSelectedItem(read.get());
          }
        });
    box.addActionListener(
        event -> {
          Object chosen = box.getSelectedItem();
          if (chosen != null && chosen != read.get()) {
            row.attempt(() -> write.accept(chosen));
          }
        });
    return box;
  }

  private void addVariant(Form.Row row, Slot slot) {
    Supplier<@Nullable Object> variant =
        () -> {
          Object value = slot.get();
          return value == null ? null : slot.type().variantOf(value);
        };
    form.watch(variant);
    row.put(
        choice(
            row,
            slot.path(),
            List.copyOf(slot.type().variants()),
            Object::toString,
            variant,
            chosen -> slot.set(fresh((PropertyType) chosen))));
    if (variant.get() instanceof PropertyType present) {
      addProperties(slot.as(present), row.depth + 1);
    }
  }

  private void addRecord(Form.Row row, Slot slot) {
    if (slot.type().javaType() == dev.orrery.draw.Color.class) {
      ColorField.add(form, row, slot);
      return;
    }
    form.watch(() -> slot.get() == null);
    if (slot.get() == null) {
      row.put(
          Widgets.button("Create " + slot.type(), row.clicked(() -> slot.set(fresh(slot.type())))));
    } else {
      row.put(Widgets.label(slot.type().toString(), Theme.MUTED));
      addProperties(slot, row.depth + 1);
    }
  }

  private void addProperties(Slot slot, int depth) {
    List<Property> properties = slot.type().properties();
    for (int i = 0; i < properties.size(); i++) {
      String name = properties.get(i).name();
      add(Widgets.title(name), slot.part(i, name), depth);
    }
  }

  private void addCollection(Form.Row row, Slot slot) {
    int stride = slot.type().kind() == PropertyType.Kind.MAP ? 2 : 1;
    form.watch(() -> slot.parts().size());
    form.watch(() -> pages.get(slot.path()));
    int count = slot.parts().size() / stride;
    int first = Math.min(pages.getOrDefault(slot.path(), 0), Math.max(0, count - 1) / PAGE * PAGE);
    JButton add = Widgets.button(Glyph.ADD, "Add to " + slot.path(), () -> {});
    add.addActionListener(event -> row.clicked(() -> append(row, slot, add)).run());
    row.put(
        Widgets.line(
            Widgets.label(count == 1 ? "1 item" : count + " items", Theme.TEXT), null, add));
    for (int i = first; i < Math.min(count, first + PAGE); i++) {
      addElement(slot, i, stride, row.depth + 1);
    }
    if (count > PAGE) {
      int next = first + PAGE < count ? first + PAGE : 0;
      form.row("", row.depth + 1)
          .put(Widgets.button("Show from " + next, () -> pages.put(slot.path(), next)));
    }
  }

  private void addElement(Slot slot, int index, int stride, int depth) {
    int at = index * stride;
    Form.Row row =
        add(
            stride == 2 ? "Key" : Integer.toString(index),
            slot.part(at, stride == 2 ? index + ".key" : Integer.toString(index)),
            depth);
    if (stride == 2) {
      add("Value", slot.part(at + 1, index + ".value"), depth + 1);
    }
    String path = slot.path() + "." + index;
    JButton remove =
        Widgets.button(
            Glyph.REMOVE,
            "Remove " + path,
            row.clicked(() -> change(slot, parts -> parts.subList(at, at + stride).clear())));
    JButton up =
        Widgets.button(
            Glyph.UP,
            "Move up " + path,
            row.clicked(() -> change(slot, parts -> Collections.swap(parts, at, at - 1))));
    up.setEnabled(index > 0);
    row.putRight(isKeyed(slot) ? remove : Widgets.line(up, null, remove));
  }

  private void append(Form.Row row, Slot slot, JComponent button) {
    PropertyType type = slot.type().partType(0);
    Consumer<@Nullable Object> append =
        element -> {
          change(
              slot,
              parts -> {
                parts.add(element);
                if (slot.type().kind() == PropertyType.Kind.MAP) {
                  parts.add(slot.type().element().defaultValue());
                }
              });
          pages.put(slot.path(), Integer.MAX_VALUE);
        };
    switch (type.kind()) {
      case OBJECT, OBJECT_ID, COMPONENT ->
          Picker.show(
              button,
              new ReferenceField(document, row, slot)
                  .choices(type, target -> row.attempt(() -> append.accept(target)), false));
      default -> append.accept(isKeyed(slot) ? unused(slot, type) : fresh(type));
    }
  }

  private static boolean isKeyed(Slot slot) {
    return slot.type().kind() == PropertyType.Kind.SET
        || slot.type().kind() == PropertyType.Kind.MAP;
  }

  /** A set or a map takes only a key that it does not have. */
  private static @Nullable Object unused(Slot slot, PropertyType type) {
    Object value = slot.get();
    Collection<?> taken = value instanceof Map<?, ?> map ? map.keySet() : slot.parts();
    Stream<?> candidates =
        switch (type.kind()) {
          case ENUM -> Arrays.stream(type.javaType().getEnumConstants());
          case BOOLEAN -> Stream.of(false, true);
          case STRING -> IntStream.rangeClosed(1, taken.size() + 1).mapToObj(n -> "new " + n);
          case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE ->
              IntStream.rangeClosed(0, taken.size())
                  .mapToObj(n -> Numbers.parse(Integer.toString(n), type.kind()));
          default -> Stream.ofNullable(fresh(type));
        };
    return candidates
        .filter(candidate -> !taken.contains(candidate))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no unused " + type + " to add. Change one that is there first."));
  }

  private static @Nullable Object fresh(PropertyType type) {
    return type.kind() == PropertyType.Kind.ASSET
        ? new AssetPath("")
        : SceneEditing.startingValue(type);
  }

  private static void change(Slot slot, Consumer<List<@Nullable Object>> change) {
    List<@Nullable Object> parts = slot.parts();
    change.accept(parts);
    slot.setParts(parts);
  }
}
