package dev.orrery.editor.widget;

import com.google.common.primitives.Primitives;
import com.google.inject.Binder;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.MapBinder;

/**
 * Declares a game's widgets for the inspector, in a Guice module that the editor is given.
 *
 * <pre>{@code
 * WidgetBinder.on(binder()).widget(Percent.class, PercentWidget.class);
 * }</pre>
 *
 * @since 1.1.0
 */
public final class WidgetBinder {
  private final MapBinder<Class<?>, FieldWidget<?>> widgets;

  private WidgetBinder(Binder binder) {
    widgets =
        MapBinder.newMapBinder(
            binder, new TypeLiteral<Class<?>>() {}, new TypeLiteral<FieldWidget<?>>() {});
  }

  /** Returns a binder that adds widgets to a module's bindings. */
  public static WidgetBinder on(Binder binder) {
    return new WidgetBinder(binder.skipSources(WidgetBinder.class));
  }

  /**
   * Uses a widget for every field and element that is declared with exactly this type, in place of
   * the editor's own controls. Guice creates the widget. Two different widgets for one type make
   * creating the injector fail.
   */
  public <T> void widget(Class<T> type, Class<? extends FieldWidget<T>> widget) {
    widgets.addBinding(Primitives.wrap(type)).to(widget);
  }
}
