package dev.orrery.editor.widget;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One field of all the selected objects, as a {@link FieldWidget} reads and changes it. The editor
 * implements it. Use it on Swing's thread.
 *
 * <p>Each change is one step of the undo history, and so are all the changes made while a mouse
 * button is held on the widget. No method throws: if a change is refused, or a listener or function
 * throws, the inspector shows the reason under the field.
 *
 * @param <T> the type of the field
 * @since 1.1.0
 */
public interface FieldValue<T> {

  /** Returns whether the selected objects have different values. */
  boolean isMixed();

  /** Gives each selected object a copy of a value. */
  void set(@Nullable T value);

  /**
   * Gives each selected object what a function makes of a copy of its own value. Use it to change
   * one part of a value and leave the others as each object has them.
   */
  void update(UnaryOperator<@Nullable T> change);

  /**
   * Calls a listener with a copy of the value now, and again whenever the value or {@link #isMixed}
   * has changed, as after an undo. Of several objects, it is the value of the one selected last.
   * While it runs, {@link #set} and {@link #update} do nothing, so it may set a control whose own
   * listener calls them.
   */
  void onChange(Consumer<@Nullable T> listener);
}
