package dev.orrery.scene;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.OptionalBinder;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.internal.building.DataComponents;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.conversion.Conversions;
import dev.orrery.scene.internal.read.TemplateLoader;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.scene.spi.links.SceneLinks;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.asset.AssetSource;
import dev.orrery.world.asset.AssetsModule;
import org.jspecify.annotations.Nullable;

/**
 * Gives every world its {@link Scenes}, and the injector its {@link PropertyModel}.
 *
 * <pre>{@code
 * Guice.createInjector(new GameModule(), new SceneModule());
 * }</pre>
 *
 * <p>Installing it twice is harmless. {@link SceneBinder} changes its settings.
 */
public final class SceneModule extends AbstractModule {
  /** Creates the module. */
  public SceneModule() {}

  @Override
  protected void configure() {
    ComponentBinder.on(binder());
    WorldBinder world = WorldBinder.on(binder());
    world.module(SceneContext.class);
    world.module(Scenes.class);
    bind(SceneLinks.class);
    bind(Types.class);
    bind(TemplateLoader.class);
    bind(DataComponents.class);
    bind(Conversions.class);
    OptionalBinder.newOptionalBinder(binder(), AssetRoot.class)
        .setDefault()
        .toInstance(AssetRoot.classPath(""));
    install(new AssetsModule());
    OptionalBinder.newOptionalBinder(binder(), AssetSource.class).setBinding().to(AssetRoot.class);
    OptionalBinder.newOptionalBinder(binder(), Limits.class)
        .setDefault()
        .toInstance(Limits.DEFAULT);
    // Eager, so that clashing codecs or migrations fail with the other wiring problems.
    bind(PropertyModel.class).asEagerSingleton();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SceneModule;
  }

  @Override
  public int hashCode() {
    return SceneModule.class.hashCode();
  }
}
