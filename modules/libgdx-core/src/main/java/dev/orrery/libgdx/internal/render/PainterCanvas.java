package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.orrery.draw.BlendMode;
import dev.orrery.draw.VisibleArea;
import dev.orrery.libgdx.paint.GdxCanvas;
import dev.orrery.libgdx.paint.GdxPainter;
import dev.orrery.world.AssetPath;
import java.util.Objects;
import java.util.function.BiFunction;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** Gives painters a batch of their own, so that nothing they do to it reaches the draw list's. */
final class PainterCanvas implements GdxCanvas, Disposable {
  private final SpriteBatch batch = new SpriteBatch();
  private final Matrix4 placement = new Matrix4();
  private final BiFunction<AssetPath, Batch, Texture> textures;
  private final ShaderProgram premultiplying;
  private @Nullable VisibleArea visible;

  PainterCanvas(ShaderProgram premultiplying, BiFunction<AssetPath, Batch, Texture> textures) {
    this.premultiplying = premultiplying;
    this.textures = textures;
  }

  void run(
      GdxPainter painter,
      Matrix4 fromPixels,
      Matrix3x2fc toPixels,
      VisibleArea visible,
      int argb,
      BlendMode blend) {
    this.visible = visible;
    float[] values = placement.idt().val;
    values[Matrix4.M00] = toPixels.m00();
    values[Matrix4.M10] = toPixels.m01();
    values[Matrix4.M01] = toPixels.m10();
    values[Matrix4.M11] = toPixels.m11();
    values[Matrix4.M03] = toPixels.m20();
    values[Matrix4.M13] = toPixels.m21();
    batch.setProjectionMatrix(placement.mulLeft(fromPixels));
    batch.getTransformMatrix().idt();
    batch.setPackedColor(Triangles.pack(argb));
    batch.enableBlending();
    batch.setShader(Blending.worksWithStraightAlpha(blend) ? null : premultiplying);
    Blending.apply(batch, blend, !Blending.worksWithStraightAlpha(blend));
    batch.begin();
    try {
      painter.paint(this);
    } finally {
      if (batch.isDrawing()) {
        batch.end();
      }
      batch.setShader(null);
      Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
    }
  }

  @Override
  public SpriteBatch batch() {
    return batch;
  }

  @Override
  public Texture texture(AssetPath image) {
    return textures.apply(image, batch);
  }

  @Override
  public VisibleArea visible() {
    return Objects.requireNonNull(visible);
  }

  @Override
  public void dispose() {
    batch.dispose();
  }
}
