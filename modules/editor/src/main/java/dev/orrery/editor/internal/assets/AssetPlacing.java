package dev.orrery.editor.internal.assets;

import dev.orrery.draw.edit.AssetPlacer;
import dev.orrery.draw.edit.EditSupport;
import dev.orrery.editor.document.Commands;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.awt.geom.Point2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an object of a file: an instance of a prefab, or what one of the game's placers adds. */
final class AssetPlacing {
  private AssetPlacing() {}

  static boolean canPlace(World world, AssetPath asset) {
    return AssetNames.isPrefab(asset) || findPlacer(world, asset) != null;
  }

  /** Adds the object at a point of the world, as one edit. */
  static void place(Document document, AssetPath asset, Point2D at) {
    Commands commands = document.commands();
    AssetPlacer placer = AssetNames.isPrefab(asset) ? null : requirePlacer(document.world(), asset);
    GameObject parent = Internals.of(document).prefabs().defaultParent();
    String label = placer == null ? "Place Prefab" : "Place " + AssetNames.fileName(asset);
    Internals.of(document)
        .asOneEdit(
            label,
            () -> {
              GameObject made =
                  placer == null
                      ? commands.placePrefab(asset, parent)
                      : commands.create(AssetNames.baseName(asset), parent);
              commands.edit(
                  label,
                  List.of(made),
                  object -> {
                    object.transform().setGlobalPosition((float) at.getX(), (float) at.getY());
                    Internals.of(document).numberName(object);
                    if (placer != null) {
                      placer.place(asset, object);
                    }
                  });
            });
  }

  static AssetPlacer requirePlacer(World world, AssetPath asset) {
    AssetPlacer placer = findPlacer(world, asset);
    if (placer == null) {
      throw new IllegalArgumentException(
          "No module of the game makes an object of %s. Drag it onto a field in the inspector."
              .formatted(AssetNames.fileName(asset)));
    }
    return placer;
  }

  private static @Nullable AssetPlacer findPlacer(World world, AssetPath asset) {
    EditSupport support = world.findResource(EditSupport.class);
    return support == null ? null : support.findPlacer(asset);
  }
}
