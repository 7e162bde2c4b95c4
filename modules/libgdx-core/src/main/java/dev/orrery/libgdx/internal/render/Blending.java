package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.orrery.draw.BlendMode;

/** OpenGL's settings for the blend modes. */
final class Blending {
  private static final String VERTEX =
      """
      attribute vec4 a_position;
      attribute vec4 a_color;
      attribute vec2 a_texCoord0;
      uniform mat4 u_projTrans;
      varying vec4 tint;
      varying vec2 place;
      void main() {
        // A packed colour has lost the lowest bit of its alpha.
        tint = vec4(a_color.rgb, a_color.a * 255.0 / 254.0);
        place = a_texCoord0;
        gl_Position = u_projTrans * a_position;
      }
      """;

  private static final String FRAGMENT =
      """
      #ifdef GL_ES
      precision highp float;
      #endif
      uniform sampler2D u_texture;
      varying vec4 tint;
      varying vec2 place;
      void main() {
        vec4 plain = tint * texture2D(u_texture, place);
        gl_FragColor = vec4(plain.rgb * plain.a, plain.a);
      }
      """;

  private Blending() {}

  /** Returns a shader that multiplies colours by their alpha, which every mode can work with. */
  static ShaderProgram premultiplyingShader() {
    ShaderProgram shader = new ShaderProgram(VERTEX, FRAGMENT);
    if (!shader.isCompiled()) {
      throw new IllegalStateException("OpenGL refused Orrery's shader: " + shader.getLog());
    }
    return shader;
  }

  /** Returns whether a mode also works with libGDX's usual shader. */
  static boolean worksWithStraightAlpha(BlendMode mode) {
    return mode == BlendMode.NORMAL || mode == BlendMode.ADD;
  }

  static void apply(Batch batch, BlendMode mode, boolean premultiplied) {
    int own = premultiplied ? GL20.GL_ONE : GL20.GL_SRC_ALPHA;
    int below =
        switch (mode) {
          case NORMAL, MULTIPLY -> GL20.GL_ONE_MINUS_SRC_ALPHA;
          case ADD -> GL20.GL_ONE;
          case SCREEN -> GL20.GL_ONE_MINUS_SRC_COLOR;
        };
    batch.setBlendFunctionSeparate(
        mode == BlendMode.MULTIPLY ? GL20.GL_DST_COLOR : own,
        below,
        GL20.GL_ONE,
        GL20.GL_ONE_MINUS_SRC_ALPHA);
  }
}
