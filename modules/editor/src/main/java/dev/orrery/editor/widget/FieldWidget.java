package dev.orrery.editor.widget;

import javax.swing.JComponent;

/**
 * Makes the inspector's control for the fields of one type. Bind it with {@link WidgetBinder}.
 *
 * <pre>{@code
 * final class PercentWidget implements FieldWidget<Percent> {
 *   public JComponent create(FieldValue<Percent> value) {
 *     JSlider slider = new JSlider(0, 100);
 *     value.onChange(percent -> slider.setValue(percent == null ? 0 : percent.amount()));
 *     slider.addChangeListener(event -> value.set(new Percent(slider.getValue())));
 *     return slider;
 *   }
 * }
 * }</pre>
 *
 * <p>If a widget throws, the inspector shows the exception's message.
 *
 * @param <T> the type of the fields
 * @since 1.1.0
 */
public interface FieldWidget<T> {
  /**
   * Returns a new control for one field. It is called on Swing's thread, each time that the
   * inspector is built. The control stands beside the field's label if its minimum width fits
   * there, and otherwise below the label.
   */
  JComponent create(FieldValue<T> value);
}
