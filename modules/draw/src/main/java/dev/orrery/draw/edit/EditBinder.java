package dev.orrery.draw.edit;

import com.google.inject.Binder;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.MapBinder;
import dev.orrery.world.Component;
import dev.orrery.world.WorldBinder;
import java.util.Locale;

/**
 * Declares, in any Guice module, how the editor's viewport treats the module's components and
 * files.
 *
 * <pre>{@code
 * EditBinder edit = EditBinder.on(binder());
 * edit.gizmo(Siren.class, SirenGizmo.class);
 * edit.placer(DialoguePlacer.class, "dialogue");
 * }</pre>
 *
 * <p>Guice makes the gizmos and placers of each world, so they can inject its modules and
 * resources. Declaring the same thing twice is harmless.
 *
 * @since 1.1.0
 */
public final class EditBinder {
  private final MapBinder<Class<?>, Gizmo<?>> gizmos;
  private final MapBinder<String, AssetPlacer> placers;
  private final Binder binder;

  private EditBinder(Binder binder) {
    this.binder = binder;
    gizmos =
        MapBinder.newMapBinder(
                binder, new TypeLiteral<Class<?>>() {}, new TypeLiteral<Gizmo<?>>() {})
            .permitDuplicates();
    placers = MapBinder.newMapBinder(binder, String.class, AssetPlacer.class).permitDuplicates();
    WorldBinder.on(binder).resource(EditSupport.class).notCaptured();
  }

  /** Starts declaring. This alone gives each world an {@link EditSupport}. */
  public static EditBinder on(Binder binder) {
    return new EditBinder(binder.skipSources(EditBinder.class));
  }

  /**
   * Describes the components of a type, and of its subtypes, with a gizmo. A type may have several.
   *
   * @param type a component class, an interface of components, or the record of a data component
   */
  public <C> void gizmo(Class<C> type, Class<? extends Gizmo<? super C>> gizmo) {
    if (Component.class.isAssignableFrom(type) || type.isInterface() || type.isRecord()) {
      gizmos.addBinding(type).to(gizmo);
    } else {
      binder.addError(
          "%s cannot have the gizmo %s, since it is no component. Name a subclass of Component, an"
              + " interface, or the record of a data component.",
          type.getName(), gizmo.getName());
    }
  }

  /**
   * Lets files be dragged into the viewport. If several placers take a file, the one with the
   * longest extension is used, and of those the one that was bound last.
   *
   * @param extension how the files' names end, such as "png" or "map.json", in any letter case
   */
  public void placer(Class<? extends AssetPlacer> placer, String extension, String... more) {
    bindPlacer(extension, placer);
    for (String another : more) {
      bindPlacer(another, placer);
    }
  }

  private void bindPlacer(String extension, Class<? extends AssetPlacer> placer) {
    String ending = extension.startsWith(".") ? extension : "." + extension;
    placers.addBinding(ending.toLowerCase(Locale.ROOT)).to(placer);
  }
}
