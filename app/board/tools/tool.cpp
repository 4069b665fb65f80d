#include "app/board/tools/tool.hpp"

#include "app/board/tools/pan_tool.hpp"
#include "app/board/tools/pencil_tool.hpp"
#include "app/board/tools/select_tool.hpp"
#include "app/board/tools/shape_tool.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {

std::unique_ptr<Tool> makeTool(ToolKind kind, Canvas& canvas) {
  switch (kind) {
    case ToolKind::Pencil:
    case ToolKind::Eraser:
      return std::make_unique<PencilTool>(canvas, kind == ToolKind::Eraser);
    case ToolKind::Line:
      return std::make_unique<ShapeTool>(canvas, Figure::Shape::Line, Tr::tr("Line"));
    case ToolKind::Rectangle:
      return std::make_unique<ShapeTool>(canvas, Figure::Shape::Rectangle, Tr::tr("Rectangle"));
    case ToolKind::Ellipse:
      return std::make_unique<ShapeTool>(canvas, Figure::Shape::Ellipse, Tr::tr("Ellipse"));
    case ToolKind::Select:
    case ToolKind::Lasso:
      return std::make_unique<SelectTool>(canvas, kind == ToolKind::Lasso);
    case ToolKind::Pan:
      break;
  }
  return std::make_unique<PanTool>(canvas);
}

}  // namespace lifescope::ui
