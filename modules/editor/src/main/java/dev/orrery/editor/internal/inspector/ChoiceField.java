package dev.orrery.editor.internal.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.JComboBox;
import javax.swing.ListCellRenderer;
import org.jspecify.annotations.Nullable;

/** A drop-down list of an enum's constants, or of the variants of a type. */
final class ChoiceField {
  private ChoiceField() {}

  /** {@code optionOf} says which option an object's value stands for, or gives null for none. */
  static void add(
      Form form,
      Row row,
      SelectedValues values,
      List<Object> options,
      UnaryOperator<@Nullable Object> optionOf,
      Consumer<Object> choose) {
    BooleanSupplier mixed =
        () -> values.common(value -> Optional.ofNullable(optionOf.apply(value))) == null;
    Supplier<@Nullable Object> chosen =
        () -> mixed.getAsBoolean() ? null : optionOf.apply(values.first());
    JComboBox<Object> box = new JComboBox<>(options.toArray());
    box.setName(values.path());
    box.setMaximumRowCount(20);
    box.putClientProperty(FlatClientProperties.MINIMUM_WIDTH, 0);
    ListCellRenderer<Object> titles =
        Widgets.renderer((label, option) -> label.setText(titleOf(option)));
    box.setRenderer(
        (list, option, index, selected, focused) ->
            titles.getListCellRendererComponent(
                list,
                option != null ? option : mixed.getAsBoolean() ? TextInput.MIXED : "None",
                index,
                selected,
                focused));
    form.onRefresh(
        () -> {
          Object option = chosen.get();
          if (!box.isPopupVisible() && box.getSelectedItem() != option) {
            box.setSelectedItem(option);
          }
          box.setForeground(option == null ? Theme.MUTED : Theme.TEXT);
        });
    box.addActionListener(
        event -> {
          Object option = box.getSelectedItem();
          if (option != null && option != chosen.get()) {
            row.attempt(() -> choose.accept(option));
          }
        });
    row.put(box);
  }

  private static String titleOf(Object option) {
    return Widgets.title(option instanceof Enum<?> constant ? constant.name() : option.toString());
  }
}
