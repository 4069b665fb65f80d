kernel void life(read_only image2d_t src, write_only image2d_t dst, sampler_t sampler) {
  const int2 at = (int2)(get_global_id(0), get_global_id(1));
  const float2 size = convert_float2(get_image_dim(src));
  int sum = 0;
  for (int v = -1; v <= 1; ++v)
    for (int u = -1; u <= 1; ++u)
      sum += read_imagef(src, sampler, (convert_float2(at + (int2)(u, v)) + 0.5f) / size).x > 0.5f;
  write_imagef(dst, at, (float4)(sum == 3 || (sum == 4 && read_imagef(src, at).x > 0.5f)));
}
