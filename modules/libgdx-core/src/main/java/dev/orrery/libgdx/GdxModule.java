package dev.orrery.libgdx;

import com.google.inject.AbstractModule;
import dev.orrery.draw.DrawModule;
import dev.orrery.draw.edit.EditBinder;
import dev.orrery.draw.input.InputModule;
import dev.orrery.managers.ComponentBinder;
import org.jspecify.annotations.Nullable;

/**
 * Gives each world what a {@link WorldScreen} needs, a draw list and input, and binds {@link
 * Sprite}, {@link SpriteAnimator}, {@link TextLabel} and {@link Camera}.
 *
 * <pre>{@code
 * Guice.createInjector(new GameModule(), new GdxModule());
 * }</pre>
 *
 * <p>None of it needs libGDX to be running, so the same worlds run in tests, on a server and in the
 * editor. Installing it more than once is harmless.
 */
public final class GdxModule extends AbstractModule {
  /** Creates the module. */
  public GdxModule() {}

  @Override
  protected void configure() {
    install(new DrawModule());
    install(new InputModule());
    ComponentBinder components = ComponentBinder.on(binder());
    components.custom(Sprite.class, SpriteManager.class);
    bind(SpriteImages.class);
    components.custom(SpriteAnimator.class, SpriteAnimatorManager.class);
    components.custom(TextLabel.class, TextLabelManager.class);
    components.custom(Camera.class, CameraManager.class);
    EditBinder edit = EditBinder.on(binder());
    edit.gizmo(Camera.class, CameraGizmo.class);
    edit.placer(SpritePlacer.class, "png", "jpg", "jpeg", "gif", "bmp");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GdxModule;
  }

  @Override
  public int hashCode() {
    return GdxModule.class.getName().hashCode();
  }
}
